// The worked examples of Dickinson, Kübler and Meyer (2012).
import assert from 'node:assert/strict';
import { agreementOf } from '../../../server/src/core/learning/intervals';
import { tally } from '../../../server/src/core/placement/first-phase';
import { learnerVector, PAPER } from '../../../server/src/core/placement/paper';
import { decider } from '../../../server/src/core/placement/second-phase';

/** A learner with four sentences, one of them of level 250, whose phenomena got these levels. */
function profile(levels) {
  const votes = (labels) => labels.map((label) => ({ label, counts: [0, 0, 0, 0, 0].with(label, 1) }));
  const tallies = Object.fromEntries(Object.entries(levels).map(([kind, labels]) => [kind, tally(votes(labels), 5)]));
  return {
    evidence: { phenomena: levels, sentences: [1, 2, 2, 3].map((level) => ({ level })) },
    tallies: { 1: tallies },
  };
}

describe('the paper’s second phase', () => {
  const tested = profile({ intra: [0, 1], inter: [2, 2], global: [2, 2, 3, 4] });
  const similar = profile({ intra: [], inter: [0, 2], global: [2, 2, 2, 3] });

  it('gives example 10', () => {
    assert.deepEqual(learnerVector(tested, PAPER), [0.25, 0.25, 1, 0.25, 0.25, 2, 0.5, 0.5, 4, 1, 0]);
    assert.deepEqual(learnerVector(similar, PAPER), [0.25, 0, 1, 0.25, 0, 1.625, 0, 0.5, 4, 1, 0]);
  });

  it('hears nothing of a classifier that is left out', () => {
    assert.deepEqual(learnerVector(tested, { ...PAPER, kinds: ['inter'] }), [0, 0, 0.5, 0, 0, 0.5, 0, 0.5, 4, 1, 0]);
  });

  it('weighs example 11 by formula 12', () => {
    const sums = (counts) => tally([{ label: 0, counts }], 2).distribution;
    assert.deepEqual(
      [sums([4, 2]), sums([8, 4])],
      [
        [8 / 3, 2 / 3],
        [16 / 3, 4 / 3],
      ],
    );
  });

  it('takes the level with the most phenomena under Max', () => {
    assert.equal(decider({ ...PAPER, k2: 'max', learners: [] }, 5)(learnerVector(tested, PAPER)).level, 2);
  });

  it('gives the accuracy and kappa of table 7', () => {
    const rows = ['61000', '27301', '02711', '00101', '00113'];
    const { accuracy, linearKappa } = agreementOf(rows.map((row) => Array.from(row, Number)));
    assert.deepEqual([accuracy.value, linearKappa.value.toFixed(3)], [23 / 38, '0.639']);
    assert.deepEqual([accuracy.low.toFixed(3), accuracy.high.toFixed(3)], ['0.447', '0.744']);
    assert.ok(linearKappa.low > 0.3 && linearKappa.low < 0.6 && linearKappa.high > 0.7 && linearKappa.high < 0.9);
  });
});
