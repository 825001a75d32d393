import { combine, hashText } from '../../learning/hash';

/**
 * How often things occur in the training text. Each sorted number holds a key's hash in its high bits and the
 * magnitude of its count in the rest, so about one absent key in 500 seems to be present.
 */
export type Usage = Int32Array;

const MAGNITUDE_MASK = 0b1111;

/** What is counted: a written word, two in a row, or two lemmas in a relation. */
export type Relation = 'word' | 'pair' | 'compound' | 'modifier' | 'governs' | 'marked';

export const keyOfHashes = (relation: number, first: number, second: number): number =>
  combine(combine(relation, first), second) & ~MAGNITUDE_MASK;

export const usageKey = (relation: Relation, first: string, second = ''): number =>
  keyOfHashes(hashText(relation), hashText(first), hashText(second));

/** 0 for what was never counted, 1 for once, 2 for two or three times, 3 for four to seven times, and so on. */
export const magnitude = (usage: Usage, relation: Relation, first: string, second = ''): number =>
  magnitudeOfKey(usage, usageKey(relation, first, second));

export function magnitudeOfKey(usage: Usage, key: number): number {
  // Hashes are spread evenly, so interpolation finds one in a few steps.
  for (let low = 0, high = usage.length - 1; low <= high;) {
    const fraction = Math.max(0, Math.min(1, (key - usage[low]) / (usage[high] - usage[low] + 1)));
    const guess = low + Math.floor(fraction * (high - low));
    const found = usage[guess] & ~MAGNITUDE_MASK;
    if (found === key) return usage[guess] & MAGNITUDE_MASK;
    if (found < key) low = guess + 1;
    else high = guess - 1;
  }
  return 0;
}

/** Packs counts by {@link usageKey}. */
export const packUsage = (counts: Iterable<readonly [key: number, count: number]>): Usage =>
  Int32Array.from(counts, ([key, count]) => key | Math.min(MAGNITUDE_MASK, 32 - Math.clz32(count))).sort();
