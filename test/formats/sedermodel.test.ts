import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hashText } from '../../server/src/core/learning/hash';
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
  });

  it('is refused or still gives probabilities, whichever value is changed', () => {
    const values = fc.constantFrom(undefined, null, -1, 0, 0.5, 99, 1e9, 1e300, 'x', [], {}, [[]]);
    for (const model of models) {
      const text = writeModel(model);
      const survives = (path, value) => {
        const content = JSON.parse(text);
        path.slice(0, -1).reduce((inner, key) => inner[key], content)[path.at(-1)] = value;
        const read = attempt(() => parseModel(JSON.stringify(content)));
        const level = read instanceof Refusal ? null : new Placer(read).place(examOfEssay(CORRECT), german);
        return level?.probabilities.every(({ probability }) => probability >= 0 && probability <= 1) ?? true;
      };
      fc.assert(fc.property(fc.constantFrom(...pathsIn(JSON.parse(text))), values, survives), { numRuns: 300 });
    }
  });
});
