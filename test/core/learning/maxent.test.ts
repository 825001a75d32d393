import assert from 'node:assert/strict';
import fc from 'fast-check';
import { buildFeatureTable, NO_ROW, rowOf } from '../../../server/src/core/learning/feature-table';
import { combine } from '../../../server/src/core/learning/hash';
import { findRows, Predictor } from '../../../server/src/core/learning/maxent';
import { quantise } from '../../../server/src/core/learning/quantise';
import { seededRandom } from '../../../server/src/core/learning/random';
import { Examples } from '../../../server/training/english/articles/examples';
import { fitMaxEnt } from '../../../server/training/english/articles/fit-maxent';

const hashed = (values) => Int32Array.from(values, (value, i) => combine(i + 1, value));
const SHAPE = { outcomes: 4, hiddenUnits: 0, directRows: 100, hiddenRows: 0, epochs: 2, pace: 1 };

/** Fits a model to examples drawn as `[direct, hidden, outcome]`, and gives a function for its probabilities. */
function fitted(draw, shape) {
  const random = seededRandom(1);
  const examples = new Examples();
  for (let i = 0; i < 20_000; i++) {
    const [direct, hidden, outcome] = draw(random);
    examples.add({ direct: hashed(direct), hidden: hashed(hidden) }, outcome);
  }
  const model = fitMaxEnt(examples, { ...SHAPE, ...shape }, random);
  return (direct, hidden = []) => {
    const features = { direct: hashed(direct), hidden: hashed(hidden) };
    findRows(model.direct, features.direct);
    findRows(model.hidden, features.hidden);
    return [...new Predictor(model).predict(features)];
  };
}

describe('the maximum-entropy classifier', () => {
  const skewed = (random) => (random() < 0.5 ? [[1], [], Number(random() < 0.2)] : [[2], [], 2]);

  it('learns each outcome’s share, and knows nothing of an unseen feature', () => {
    const predict = fitted(skewed, {});
    assert.ok(Math.abs(predict([1])[1] - 0.2) < 0.02);
    assert.ok(predict([2])[2] > 0.98);
    assert.deepEqual(predict([3]), [0.25, 0.25, 0.25, 0.25]);
  });

  it('gives the same model from the same seed', () => {
    assert.deepEqual(fitted(skewed, {})([1]), fitted(skewed, {})([1]));
  });

  it('learns in its hidden layer what no single feature shows', () => {
    const exclusiveOr = (random) => {
      const bits = [Number(random() < 0.5), Number(random() < 0.5)];
      return [[], bits, bits[0] ^ bits[1]];
    };
    const predict = fitted(exclusiveOr, { hiddenUnits: 16, hiddenRows: 100 });
    for (const first of [0, 1])
      for (const second of [0, 1]) assert.ok(predict([], [first, second])[first ^ second] > 0.9);
  });

  it('keeps the telling features when it has too few rows for all', () => {
    const noisy = (random) => {
      const outcome = Math.floor(4 * random());
      return [[Math.floor(60 * random()), outcome], [], outcome];
    };
    const predict = fitted(noisy, { directRows: 20 });
    for (const outcome of [0, 1, 2, 3]) assert.ok(predict([0, outcome])[outcome] > 0.9);
  });
});

describe('feature tables', () => {
  it('give each chosen feature a row of its own, and others none', () => {
    const features = Array.from(hashed(Array(200).fill(0)));
    const table = buildFeatureTable(features.slice(0, 100), 400);
    const rows = features.map((feature) => rowOf(table, feature));
    assert.equal(new Set(rows.slice(0, 100).filter((row) => row !== NO_ROW)).size, 100);
    assert.deepEqual(new Set(rows.slice(100)), new Set([NO_ROW]));
  });
});

describe('quantising', () => {
  it('moves no weight by more than half a step', () => {
    fc.assert(
      fc.property(fc.float32Array({ min: -50, max: 50, noNaN: true }), (weights) => {
        const { bytes, step } = quantise(weights);
        weights.forEach((weight, i) => assert.ok(Math.abs(bytes[i] * step - weight) <= 0.5001 * step));
      }),
    );
  });
});
