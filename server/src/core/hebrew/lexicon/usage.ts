import { combine, hashText } from '../../learning/hash';

/**
 * How often things occur in the training text. Each sorted number holds a key's hash in its high bits and the
 * magnitude of its count in the rest, so about one absent key in 500 seems to be present.
 */
export type Usage = Int32Array;

const MAGNITUDE_MASK = 0b1111;

/** What is counted: a written word, two in a row, or two lemmas in a relation. */
export type Relation = 'word' | 'pair' | 'compound' | 'modifier' | 'governs' | 'marked';

export const usageKey = (relation: Relation, first: string, second = ''): number =>
  combine(combine(hashText(relation), hashText(first)), hashText(second)) & ~MAGNITUDE_MASK;

/** 0 for what was never counted, 1 for once, 2 for two or three times, 3 for four to seven times, and so on. */
export function magnitude(usage: Usage, relation: Relation, first: string, second = ''): number {
  const key = usageKey(relation, first, second);
  let [low, high] = [0, usage.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (usage[middle] < key) low = middle + 1;
    else high = middle;
  }
  return (usage[low] & ~MAGNITUDE_MASK) === key ? usage[low] & MAGNITUDE_MASK : 0;
}

/** Packs counts by {@link usageKey}. */
export const packUsage = (counts: Iterable<readonly [key: number, count: number]>): Usage =>
  Int32Array.from(counts, ([key, count]) => key | Math.min(MAGNITUDE_MASK, 32 - Math.clz32(count))).sort();
