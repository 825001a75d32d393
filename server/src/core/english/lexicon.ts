import { lookUp, type WordTable } from './word-table';

/** How a class of words behaves in a large tagged corpus. */
export interface WordClass {
  /** A hash of the commonest tags and their rough shares. */
  readonly signature: number;
  /** The id of the commonest tag, or -1 for an unknown word. */
  readonly usualTag: number;
  /** The ids of the tags to choose among, when the word is in lower case and when it has a capital. */
  readonly tags: readonly number[];
  readonly tagsIfCapitalised: readonly number[];
}

export interface Lexicon {
  readonly words: WordTable;
  /** The first class is that of unknown words. */
  readonly classes: readonly WordClass[];
}

export const classOf = (lexicon: Lexicon, hash: number): WordClass => lexicon.classes[lookUp(lexicon.words, hash)];

export const isKnown = (lexicon: Lexicon, hash: number): boolean => lookUp(lexicon.words, hash) !== 0;
