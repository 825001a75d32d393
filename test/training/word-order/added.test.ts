import assert from 'node:assert/strict';
import { sum } from '../../../server/src/core/learning/metrics';
import { outsideOf } from '../../../server/training/word-order/added/experiment';
import { NgramModel } from '../../../server/training/word-order/added/ngrams';
import { crossValidate, toDataset, withAllFeatures } from '../../../server/training/word-order/paper/validation';

describe('an n-gram model', () => {
  const model = new NgramModel(3, 10);
  for (let i = 0; i < 1000; i++) model.add([10, 20, 30 + (i % 2)]);

  it('counts runs, and prefers the order that it has seen', () => {
    assert.deepEqual([model.count([10, 20, 30], 2, 3), model.count([20, 10], 1, 2)], [500, 0]);
    assert.ok(model.logProbability([10, 20, 30], 0, 4) > model.logProbability([20, 10, 30], 0, 4));
  });

  it('shares nearly all of the probability among what it has seen next', () => {
    const total = sum([30, 31].map((next) => Math.exp(model.logProbability([10, 20, next], 2, 3))));
    assert.ok(total > 0.99 && total < 1);
  });
});

describe('keeping test folds unseen', () => {
  it('learns from no writer and no sentence of the sample', () => {
    const [sampled, ...others] = [
      { writer: 'A', tokens: ['one'] },
      { writer: 'A', tokens: ['two'] },
      { writer: 'B', tokens: ['one'] },
      { writer: 'B', tokens: ['three'] },
    ];
    assert.deepEqual(outsideOf([{ source: sampled }], others), [{ writer: 'B', tokens: ['three'] }]);
  });

  it('keeps a group in one fold', () => {
    const rows = Array.from({ length: 400 }, (_, i) => ({ names: [`writer ${i >> 1}`], positive: (i >> 1) % 20 < 10 }));
    const accuracyOf = (each) => crossValidate(toDataset(each), withAllFeatures)[0].accuracy;
    assert.equal(accuracyOf(rows), 1);
    assert.equal(accuracyOf(rows.map((row, i) => ({ ...row, group: i >> 1 }))), 0.5);
  });
});
