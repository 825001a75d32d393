import type { EditCosts, LetterEdit } from '../alignment/letter-edits';
import type { Code } from '../feedback/codes';
import type { Block } from '../feedback/finding';
import type { Reading } from '../hebrew/reading';
import type { Sentence, Word } from '../text/words';

export type WordPart = 'particle' | 'stem' | 'inflection' | 'suffix';

export interface PlacedEdit extends LetterEdit {
  readonly part: WordPart;
}

/** What Seder says of a mistake. The message never gives the answer away. */
export interface Lesson {
  readonly code: Code;
  readonly message: string;
  readonly explain: () => readonly Block[];
}

/** How a written word differs from a word of the key that it is plainly meant for. A `variant` costs nothing. */
export interface Difference {
  readonly kind: 'variant' | 'spelling' | 'form' | 'wrong';
  readonly edits: readonly PlacedEdit[];
  readonly lesson: () => Lesson;
}

export type Relation = 'same' | Difference | 'unrelated';

/** A word of the key, with its analysis where the language has one. */
export interface KeyWord extends Word {
  readonly reading?: Reading;
}

/** Two words that the learner wrote next to each other, or parted, against the order of the key. */
export interface Disorder {
  /** Neighbours in the key. */
  readonly first: KeyWord;
  readonly second: KeyWord;
  /** Whether the learner wrote `second` directly before `first`. */
  readonly reversed: boolean;
  /** What the learner wrote after `first`, as the key analyses it. */
  readonly follower: KeyWord | 'nothing' | 'unknown';
}

/** Takes out `length` words, starting at `first`, and puts them back before word `to` of those that are left. */
export interface FreeMove {
  readonly first: number;
  readonly length: number;
  readonly to: number;
}

/** All that exercises need to know of a language. */
export interface Language {
  readonly tag: string;
  /** Whether capitals are a matter of style, as they are not in transliterated Hebrew. */
  readonly hasCapitals: boolean;
  readonly editCosts: EditCosts;
  /** The letters of a word that count. */
  lettersOf(word: string): string;
  relate(written: Word, expected: KeyWord): Relation;
  /** Analyses the words of a correct sentence. `notes` are the teacher's `word:` lines. */
  annotate?(sentence: Sentence, notes: readonly string[]): readonly Reading[];
  /** A better lesson than the general one for a lone word that is missing or extra. */
  lessonFor?(kind: 'missing' | 'extra', word: KeyWord): Lesson | undefined;
  /** Moves that are likely to leave a correct sentence correct. */
  freeMoves?(words: readonly KeyWord[]): FreeMove[];
  /** The rule of grammar that a disorder breaks, if it surely breaks one. */
  brokenRule?(disorder: Disorder): readonly Block[] | undefined;
}
