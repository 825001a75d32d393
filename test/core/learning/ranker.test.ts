import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hashText } from '../../../server/src/core/learning/hash';
import { probabilities, softmax, trainRanker } from '../../../server/src/core/learning/ranker';

const candidate = (...names) => ({ features: names.map(hashText) });
const repeated = (times, choice) => new Array(times).fill(choice);

describe('the ranker', () => {
  const candidates = [candidate('red'), candidate('green'), candidate('blue')];

  it('learns how often each candidate is right', () => {
    const choices = [...repeated(300, { candidates, right: [0] }), ...repeated(100, { candidates, right: [1] })];
    const [red, green, blue] = probabilities(trainRanker(choices), candidates);
    assert.ok(Math.abs(red - 0.75) < 0.05 && Math.abs(green - 0.25) < 0.05 && blue < 0.02);
  });

  it('is content with any of several right candidates', () => {
    const ranker = trainRanker(repeated(100, { candidates, right: [0, 2] }));
    assert.ok(probabilities(ranker, candidates)[1] < 0.02);
  });

  it('follows the base scores where it has learned nothing', () => {
    const based = [1, 3].map((odds) => ({ ...candidate('new'), base: Math.log(odds) }));
    assert.ok(Math.abs(probabilities(trainRanker([]), based)[1] - 0.75) < 1e-9);
  });

  it('gives probabilities for scores of any size', () => {
    fc.assert(
      fc.property(fc.array(fc.integer(), { minLength: 1 }), (scores) => {
        assert.ok(Math.abs(softmax(scores).reduce((a, b) => a + b) - 1) < 1e-9);
      }),
    );
  });
});
