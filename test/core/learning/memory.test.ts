import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { Memory } from '../../../server/src/core/learning/memory';
import { seededRandom } from '../../../server/src/core/learning/random';
import { hasTimbl, randomExamples, runTimbl, writeExamples } from '../../support/timbl';

const memoryOf = (rows, numeric) =>
  new Memory(
    rows.map((row) => ({ vector: row.slice(0, -1), label: row.at(-1) })),
    numeric,
    2,
  );

describe('the memory-based learner', () => {
  it('counts distances, not neighbours', () => {
    const memory = memoryOf(
      [
        ['a', 0],
        ['a', 0],
        ['a', 1],
        ['b', 1],
        ['c', 1],
      ],
      [false],
    );
    assert.deepEqual(memory.classify(['a'], [1, 2]), [
      { label: 0, counts: [2, 1] },
      { label: 1, counts: [2, 3] },
    ]);
  });

  it('settles a tie at the next distance', () => {
    const memory = memoryOf(
      [
        [1, 0],
        [1, 1],
        [2, 1],
        [9, 0],
        [9, 0],
      ],
      [true],
    );
    assert.deepEqual(memory.classify([1], [1]), [{ label: 1, counts: [1, 2] }]);
  });

  it('forgets examples as if it had never had them', () => {
    const forgets = (seed, numeric) => {
      const examples = randomExamples(70, numeric, 3, seededRandom(seed));
      const memory = new Memory(examples, numeric, 3);
      const votes = (from) => examples.map(({ vector }) => from.classify(vector, [1, 3]));
      const before = votes(memory);
      assert.deepEqual(
        memory.without([...Array(35).keys()], () => votes(memory)),
        votes(new Memory(examples.slice(35), numeric, 3)),
      );
      assert.deepEqual(votes(memory), before);
    };
    fc.assert(fc.property(fc.nat(), fc.array(fc.boolean(), { minLength: 1, maxLength: 5 }), forgets), { numRuns: 20 });
  });

  (hasTimbl ? describe : describe.skip)('beside TiMBL', () => {
    let folder;
    before(() => (folder = mkdtempSync(join(tmpdir(), 'seder-'))));
    after(() => rmSync(folder, { recursive: true }));

    const DIMIN = '/usr/share/doc/timbl/examples/dimin';
    (existsSync(`${DIMIN}.train`) ? it : it.skip)('makes the same predictions on its own example', () => {
      const files = [`${DIMIN}.train`, `${DIMIN}.test`];
      const [train, test] = files.map((file) =>
        readFileSync(file, 'utf8')
          .trim()
          .split('\n')
          .map((line) => line.split(',')),
      );
      const classes = [...new Set(train.map((row) => row.at(-1)))];
      const numeric = train[0].slice(1).map(() => false);
      const examples = train.map((vector) => ({ vector, label: classes.indexOf(vector.at(-1)) }));
      const memory = new Memory(examples, numeric, classes.length);
      for (const k of [1, 3, 5]) {
        const ours = test.map((vector) => classes[memory.classify(vector, [k])[0].label]);
        assert.deepEqual(ours, runTimbl(folder, ...files, numeric, k));
      }
    });

    const FEATURES = {
      symbolic: [false, false, false, false, false],
      numeric: [true, true, true, true],
      mixed: [false, true, false, true, false],
    };
    for (const [name, numeric] of Object.entries(FEATURES)) {
      it(`makes the same predictions from ${name} features`, () => {
        const random = seededRandom(6);
        for (const size of [12, 40, 400]) {
          const [train, test] = [size, 200].map((count) => randomExamples(count, numeric, 4, random));
          const files = [writeExamples(join(folder, 'train'), train), writeExamples(join(folder, 'test'), test)];
          const memory = new Memory(train, numeric, 4);
          for (const k of [1, 3, 5]) {
            const ours = test.map(({ vector }) => String(memory.classify(vector, [k])[0].label));
            assert.deepEqual(ours, runTimbl(folder, ...files, numeric, k), `${size} examples, k = ${k}`);
          }
        }
      });
    }
  });
});
