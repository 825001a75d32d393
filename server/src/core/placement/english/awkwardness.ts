import { classOf, isKnown, type Lexicon } from '../../english/lexicon';
import { TAG_IDS, TAGS } from '../../english/tags';
import { isCapitalised, type Word } from '../../english/tokens';
import { lookUp, type WordTable } from '../../english/word-table';
import { combine } from '../../learning/hash';

/** How often native text has each run of up to three symbols. A symbol is a very common word, or else a word's usual tag. */
export interface RunCounts {
  readonly commonWords: WordTable;
  /** By the hash of the run, as {@link toByte} gives them. There are as many as a power of two. */
  readonly counts: Uint8Array;
  readonly tokens: number;
}

const STEPS_IN_A_DOUBLING = 8;

export const toByte = (count: number): number => Math.round(STEPS_IN_A_DOUBLING * Math.log2(count + 1));

const UNKNOWN = TAGS.length;

export function symbolOf(word: Word, commonWords: WordTable, lexicon: Lexicon): number {
  if (lookUp(commonWords, word.hash) > 0) return word.hash;
  if (isKnown(lexicon, word.hash)) return classOf(lexicon, word.hash).usualTag;
  return isCapitalised(word) ? TAG_IDS.NNP : UNKNOWN;
}

export const runHash = (symbols: readonly number[], start: number, end: number): number =>
  symbols.slice(start, end).reduce((hash, symbol) => combine(hash, symbol), end - start);

/** Added to counts, so that a run tells little if it was not expected either. */
const SMOOTHING = 0.5;
/** A token may be this much less likely in its place than elsewhere, in nats, before it counts. */
const TOLERANCE = 1;

/**
 * How far a text's tokens, on average, are less likely after the two before them than they are anywhere. A rare word
 * does not raise this, but a mistake of grammar does, even one that no check can name.
 */
export function awkwardness(
  words: readonly Word[],
  { commonWords, counts, tokens }: RunCounts,
  lexicon: Lexicon,
): number {
  const symbols = words.map((word) => symbolOf(word, commonWords, lexicon));
  const count = (start: number, end: number) =>
    2 ** (counts[runHash(symbols, start, end) & (counts.length - 1)] / STEPS_IN_A_DOUBLING) - 1;
  const shortfall = (start: number, end: number) => {
    const shared = end - start > 2 ? count(start + 1, end - 1) + 1 : tokens;
    const expected = (count(start, end - 1) * count(start + 1, end)) / shared;
    return Math.log((expected + SMOOTHING) / (count(start, end) + SMOOTHING));
  };
  let total = 0;
  for (let end = 3; end <= symbols.length; end++)
    total += Math.max(0, shortfall(end - 2, end) + shortfall(end - 3, end) - TOLERANCE);
  return total / Math.max(1, symbols.length - 2);
}
