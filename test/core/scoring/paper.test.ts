// The worked examples of Dickinson, Kübler and Meyer (2012).
import assert from 'node:assert/strict';
import { assign, displacementCost, letterCost } from '../../../server/src/core/alignment/assignment';
import { editDistance, EVEN_COSTS } from '../../../server/src/core/alignment/letter-edits';
import { HEBREW_COSTS } from '../../../server/src/core/hebrew/exercise/edits';
import { toHebrew, toLatin } from '../../../server/src/core/hebrew/transliteration';
import { exercise } from '../../support/exercises';

const SENTENCES = {
  '2a': 'la tmid dibrw beph hybrit barC ieral .',
  '2b': 'barC ieral la dibrw tmid beph hybrit .',
  '2c': 'la tmid dibrw barC ieral beph hybrit .',
  '8a': 'haM hN eilmw hrbh ksP bebil hmtnh ehN qnw ?',
};

for (const [tag, script] of [
  ['he-Latn', (text) => text],
  ['he', (text) => text.replace(/«\S+|[^«]+?(?=«|$)/g, (part) => (part[0] === '«' ? part : toHebrew(part)))],
]) {
  const keyOf = (...names) =>
    exercise(
      tag,
      names.map((name) => script(SENTENCES[name])),
    );
  const editsOf = (key, answer) =>
    key.marker
      .mark(script(answer))
      .mistakes.flatMap(({ difference }) => difference?.edits ?? [])
      .map(({ written, expected, part }) => `${toLatin(written)}→${toLatin(expected)} ${part}`);

  describe(`the paper’s learner sentences in ${tag}`, () => {
    it('finds the wrong ending in sentence 3', () => {
      const key = keyOf('2a', '2b', '2c');
      key.expect(script('barC ieral la «order.transposition tmid dibrw» beph «word.form hybriM» .'));
      assert.deepEqual(editsOf(key, 'barC ieral la tmid dibrw beph hybriM .'), ['M→t inflection']);
    });

    it('finds the plural and the wrong radical in 8b', () => {
      const key = keyOf('8a');
      key.expect(script('haM hN eilmw hrbh ksP bebil «word.form hmtnwt» ehN «word.spelling hnw» ?'));
      assert.deepEqual(editsOf(key, 'haM hN eilmw hrbh ksP bebil hmtnwt ehN hnw ?'), ['wt→h inflection', 'h→q stem']);
    });

    it('reads 9b against 9a as a shift and a transposition', () => {
      const key = keyOf('2b');
      key.expect(script('barC ieral «order.shift beph hybrit» la «order.transposition tmid dibrw» .'));
      assert.equal(key.score(script('barC ieral beph hybrit la tmid dibrw .')), 1 - 2.5 / 7);
    });

    it('reads 9b as one shift once 2c is in the key', () => {
      keyOf('2a', '2b', '2c').expect(
        script('barC ieral beph hybrit «order.shift la tmid dibrw» .'),
        script('la tmid dibrw barC ieral beph hybrit .'),
      );
    });
  });
}

describe('the paper’s cost', () => {
  it('follows formula 4', () => {
    // One letter of three differs: distance 1, and both common parts are 2 long. The words stand two places apart.
    const cost = letterCost('hnw', 'qnw', EVEN_COSTS) + displacementCost(2, 'qnw');
    assert.equal(cost.toFixed(6), ((0.05 * 2 + 1 + 1 + 0.7) / 9).toFixed(6));
  });

  it('weighs h→q and wt→h at the 2.5 that table 3 implies', () => {
    assert.equal(editDistance('הנו', 'קנו', HEBREW_COSTS) + editDistance('המתנות', 'המתנה', HEBREW_COSTS), 2.5);
  });

  it('assigns optimally, and leaves alone a pair that costs more than two nulls', () => {
    const costs = [
      [0.1, 0.2, 9],
      [0.2, 0.9, 9],
      [9, 9, 1.3],
    ];
    const { pairs, cost } = assign([0, 1, 2], [0, 1, 2], (i, j) => costs[i][j]);
    assert.deepEqual(pairs.toSorted(), [
      [0, 1],
      [1, 0],
    ]);
    assert.equal(cost.toFixed(3), '1.600');
  });
});
