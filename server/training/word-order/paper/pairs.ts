import {
  comparedWords,
  kindOf,
  wordEdits,
  type PairKind,
  type WordEdits,
} from '../../../src/core/english/word-order/extraction';
import { seededRandom, shuffle } from '../../../src/core/learning/random';
import { detokenise } from '../../../src/formats/corpora/detokenise';
import { correctedTokens } from '../../../src/formats/corpora/m2';
import type { LearnerSentence } from '../learners';

export interface Pair {
  readonly source: LearnerSentence;
  readonly original: string;
  readonly corrected: string;
  readonly edits: WordEdits;
  readonly kind: PairKind;
}

/** The sentences that their first annotator changed, sorted by the paper's equations. */
export const minePairs = (sentences: readonly LearnerSentence[]): Pair[] =>
  sentences.flatMap((source) => {
    const [annotation] = source.annotations.values();
    const mended = correctedTokens(source.tokens, annotation);
    const [original, corrected] = [source.tokens, mended].map((side) => detokenise(side).text);
    const edits = wordEdits(comparedWords(source.tokens), comparedWords(mended));
    return original === corrected ? [] : [{ source, original, corrected, edits, kind: kindOf(edits) }];
  });

export const isPositive = (pair: Pair): boolean => pair.kind === 'word order only';

/** All pairs with word-order errors only, and as many, drawn at random, with other errors only. */
export function balanced(pairs: readonly Pair[], seed: number): Pair[] {
  const random = seededRandom(seed);
  const positives = pairs.filter(isPositive);
  const negatives = shuffle(
    pairs.filter(({ kind }) => kind === 'other only'),
    random,
  );
  return shuffle([...positives, ...negatives.slice(0, positives.length)], random);
}
