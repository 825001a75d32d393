import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sum } from '../../../server/src/core/learning/metrics';
import { classProbabilities, fitOrdinal } from '../../../server/src/core/learning/ordinal';
import { seededRandom } from '../../../server/src/core/learning/random';

const near = (a, b, tolerance) => assert.ok(Math.abs(a - b) < tolerance, `${a} is not near ${b}`);

describe('the ordinal model', () => {
  const random = seededRandom(3);
  const examples = Array.from({ length: 3000 }, () => {
    const [vector, luck] = [[4 * random(), 4 * random()], random()];
    const odds = 2 * vector[0] + Math.log(luck / (1 - luck));
    return { vector, label: Number(odds > 2) + Number(odds > 5) };
  });

  it('finds the weights and thresholds that made the data', () => {
    const { weights, spreads, thresholds } = fitOrdinal(examples, 3);
    near(weights[0] / spreads[0], 2, 0.15);
    near(weights[1] / spreads[1], 0, 0.1);
    near(thresholds[1] - thresholds[0], 3, 0.25);
  });

  it('ends at the same model wherever it starts', () => {
    const elsewhere = fitOrdinal(examples.slice(0, 12), 3);
    near(fitOrdinal(examples, 3, elsewhere).weights[0], fitOrdinal(examples, 3).weights[0], 1e-5);
  });

  it('takes a missing value to be average', () => {
    const model = fitOrdinal([...examples, { vector: [NaN, 1], label: 1 }], 3);
    assert.deepEqual(classProbabilities(model, [NaN, 1]), classProbabilities(model, [model.means[0], 1]));
  });

  it('gives probabilities even with empty classes, constant features or a perfect fit', () => {
    const example = fc.record({ vector: fc.tuple(fc.constantFrom(0, 1, 500, NaN), fc.constant(7)), label: fc.nat(3) });
    const isSound = (few) => {
      const probabilities = classProbabilities(fitOrdinal(few, 4), few[0].vector);
      near(sum(probabilities), 1, 1e-9);
      assert.ok(probabilities.every((probability) => probability > 0));
    };
    fc.assert(fc.property(fc.array(example, { minLength: 1 }), isSound));
  });
});
