import { NONE } from '../../alignment/pairing';
import type { KeyWord } from '../../language/language';
import type { Marker, Marking } from '../../scoring/marker';
import { hasFinalPunctuation, punctuationBefore } from '../../text/words';
import { EMPTY, stopTag, tagsOf } from './morphemes';

/** An answer, with the marker that knows its key's words. */
export interface Marked {
  readonly marking: Marking;
  readonly marker: Marker;
}

/** One side of a marking as the paper counts it, where final punctuation is a token. */
export class Tokens {
  /** The tags of each token's morphemes. */
  readonly tags: readonly (readonly string[])[];

  constructor(
    readonly words: readonly KeyWord[],
    stop: readonly string[],
  ) {
    this.tags = [...words.map(tagsOf), ...stop.map((tag) => [tag])];
  }

  /** The tag of the morpheme before a token. */
  before = (at: number): string => (at > 0 ? this.tags[at - 1].at(-1) : undefined) ?? EMPTY;

  /** The tag of a token's first morpheme. */
  from = (at: number): string => this.tags.at(at)?.[0] ?? EMPTY;
}

export interface TokenPair {
  readonly written: Tokens;
  readonly expected: Tokens;
  /** For each written token, its place in the key. A wrong word has none. */
  readonly partners: readonly number[];
}

/** Only the key is analysed: a learner's word has the analysis of the word that it stands for. */
export function tokensOf({ marking, marker }: Marked): TokenPair {
  const { answer, target, mistakes } = marking;
  const keyWords = target.words.map((word, j) => ({ ...word, reading: marker.vocabulary.keyWord(target, j).reading }));
  const stop = hasFinalPunctuation(target) ? [stopTag(punctuationBefore(target, keyWords.length))] : [];
  const wrong = new Set(mistakes.flatMap(({ kind, written }) => (kind === 'wrong' ? written : [])));
  const partners = marking.partners.map((j, i) => (wrong.has(i) ? NONE : j));
  const written = answer.words.map((word, i) => (partners[i] === NONE ? word : keyWords[partners[i]]));
  return {
    written: new Tokens(written, stop),
    expected: new Tokens(keyWords, stop),
    partners: [...partners, ...stop.map(() => keyWords.length)],
  };
}
