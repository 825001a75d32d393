import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hashText } from '../../server/src/core/learning/hash';
import { sum } from '../../server/src/core/learning/metrics';
import { Placer } from '../../server/src/core/placement/model';
import { CANDIDATES, train } from '../../server/src/core/placement/train';
import { attempt, Refusal } from '../../server/src/core/refusal';
import { parseModel, writeModel } from '../../server/src/formats/sedermodel';
import { cohortOf, CORRECT, examOfEssay, finish, german } from '../support/placement';

/** The path to every value inside some JSON. Of a long list only the start is taken. */
const pathsIn = (value) =>
  typeof value === 'object'
    ? Object.keys(value)
        .slice(0, Array.isArray(value) ? 2 : undefined)
        .flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

describe('a .sedermodel file', () => {
  const models = CANDIDATES.slice(-2).map((method) => finish(train(cohortOf(12), [method])));
  const exams = [CORRECT, 'Heute wir gehn schwimmen'].map(examOfEssay);

  it('is read back as it was written', () => {
    for (const model of models) assert.deepEqual(parseModel(writeModel(model)), model);
  });

  it('holds no word of an answer but the smallest, and no trace of a word that one learner used', () => {
    const cohort = cohortOf(12);
    cohort.learners[0].evidence.ownWords.push('zebulon');
    const text = writeModel(finish(train(cohort, [CANDIDATES.at(-2)])));
    assert.doesNotMatch(text, new RegExp(`mirabell|schwimm|zebulon|${hashText('zebulon')}`, 'i'));
  });

  it('is refused with the reason if it is something else, or of another version', () => {
    const text = writeModel(models[0]);
    for (const other of ['', 'null', '[]', text.slice(0, -20)])
      assert.throws(() => parseModel(other), /not a placement model/);
    assert.throws(() => parseModel(text.replace('"version":1', '"version":2')), /format version 2.*update Seder/);
    assert.throws(() => parseModel(text.replace('"weights":[', '"weights":[1,')), /damaged at “second.fit”/);
    assert.throws(() => parseModel(text.replace(/("means":\[[^,]+),[^,]+/, '$1,1000')), /damaged at “second.fit”/);
  });

  const VALUES = fc.oneof(
    fc.constantFrom(undefined, null, -1, 0, 1, 0.5, 99, 1e-10, 1e10, -1e10, 2 ** 53 - 1, 1e300, '', 'x', [], {}, [[]]),
    fc.constantFrom('max', 'distribution', 'paper', 'ordinal', 'global', 'length', 'order', 'low', '__proto__'),
  );

  /** Places a faultless answer and a poor one, unless the text is refused with a reason. */
  function assertRefusedOrSound(text) {
    const model = attempt(() => parseModel(text));
    if (model instanceof Refusal) return assert.match(model.message, /not a placement model|version|damaged at “\w/);
    for (const exam of exams) {
      const level = new Placer(model).place(exam, german);
      if (!level) return assert.ok(!model.types.includes('write'));
      const probabilities = level.probabilities.map(({ probability }) => probability);
      assert.ok(Math.min(...probabilities) >= 0 && Math.abs(sum(probabilities) - 1) < 1e-9, String(probabilities));
      assert.ok(model.levels.includes(level.label));
      assert.doesNotMatch(level.basis.join(), /NaN|Infinity|∞|undefined/);
    }
  }

  it('is refused or still places learners, whichever values are changed', () => {
    for (const model of models) {
      const text = writeModel(model);
      const changes = fc.array(fc.tuple(fc.constantFrom(...pathsIn(JSON.parse(text))), VALUES), { maxLength: 3 });
      const changed = changes.map((list) => {
        const content = JSON.parse(text);
        // Inner values go first, so that each path is still there.
        for (const [path, value] of list.toSorted(([a], [b]) => b.length - a.length))
          path.slice(0, -1).reduce((inner, key) => inner[key], content)[path.at(-1)] = value;
        return JSON.stringify(content);
      });
      fc.assert(fc.property(changed, assertRefusedOrSound), { numRuns: 300 });
    }
  });

  it('is refused or still places learners, wherever it is cut short or loses a piece', () => {
    for (const text of models.map(writeModel)) {
      const cut = fc
        .tuple(fc.nat(text.length), fc.oneof(fc.nat(40), fc.constant(text.length)))
        .map(([start, length]) => text.slice(0, start) + text.slice(start + length));
      fc.assert(fc.property(cut, assertRefusedOrSound), { numRuns: 300 });
    }
  });
});
