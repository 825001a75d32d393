import assert from 'node:assert/strict';
import fc from 'fast-check';
import { magnitude, packUsage, usageKey } from '../../../../server/src/core/hebrew/lexicon/usage';

describe('usage counts', () => {
  it('give back the magnitude of each count, and 0 for the rest', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 30_000 })), (counts) => {
        const usage = packUsage(counts.map((count, i) => [usageKey('word', String(i)), count]));
        counts.forEach((count, i) => assert.equal(magnitude(usage, 'word', String(i)), count.toString(2).length));
        assert.equal(magnitude(usage, 'pair', '0'), 0);
      }),
    );
  });
});
