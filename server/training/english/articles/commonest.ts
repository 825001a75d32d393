import type { Features } from '../../../src/core/learning/maxent';
import type { Examples } from './examples';

const MIN_COUNT = 2;
const BUCKETS_PER_FEATURE = 16;

/**
 * Finds at most `wanted` of the commonest features, commonest first. There are too many to count, so those that share a
 * bucket hold a Boyer-Moore majority vote, and the winner's lead stands for its count.
 */
export function commonestFeatures(examples: Examples, kind: keyof Features, wanted: number): Int32Array {
  const buckets = 2 ** Math.ceil(Math.log2(wanted * BUCKETS_PER_FEATURE + 1));
  const votes = new Int32Array(2 * buckets);
  for (let i = 0; i < examples.length; i++) {
    const features = examples.at(i)[kind];
    for (let k = 0; k < features.length; k++) {
      const at = 2 * (features[k] & (buckets - 1));
      if (votes[at + 1] === 0) votes[at] = features[k];
      votes[at + 1] += votes[at] === features[k] ? 1 : -1;
    }
  }
  const winners: number[] = [];
  for (let at = 0; at < votes.length; at += 2) if (votes[at + 1] >= MIN_COUNT) winners.push(at);
  winners.sort((a, b) => votes[b + 1] - votes[a + 1]);
  return Int32Array.from(winners.slice(0, wanted), (at) => votes[at]);
}
