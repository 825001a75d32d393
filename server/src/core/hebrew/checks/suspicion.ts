import type { Code } from '../../feedback/codes';
import type { Block } from '../../feedback/finding';
import type { Parser } from '../analysis/parser';
import type { Usage } from '../lexicon/usage';
import type { Clause } from './clauses';
import type { Word } from './sentence';

export interface Frame {
  /** The prepositions that a verb takes, the usual one first. את stands for a direct object. */
  readonly markers: readonly string[];
  /** Set if a word list says so. Otherwise they are only what the training text shows. */
  readonly isListed: boolean;
}

/** The frame of each verb, by its lemma. */
export type Government = ReadonlyMap<string, Frame>;

/** A sentence, with what the rules know of the language. */
export interface Scene {
  readonly words: readonly Word[];
  readonly clauses: readonly Clause[];
  readonly parser: Parser;
  readonly usage: Usage;
  readonly government: Government;
}

/** Facts that the judge learns to weigh. Numbers are weighed by size, in whole steps, and the rest by identity. */
export type Clues = Readonly<Record<string, string | number | boolean | undefined>>;

/** New text for one word. It may be several words, or none. */
export interface Change {
  readonly at: number;
  readonly text: string;
}

export interface Repair {
  readonly changes: readonly Change[];
  readonly clues?: Clues;
  /** Opens the explanation, if this is the best repair. */
  readonly hint?: () => string;
}

export interface Lesson {
  readonly code: Code;
  readonly message: string;
  readonly explanation: readonly Block[];
}

/** Something that looks like a mistake. The judge decides whether it is one, and which repair is best. */
export interface Suspicion {
  /** Names the judge's weights: renaming a rule means training again. */
  readonly rule: string;
  /** The first and last word to underline. */
  readonly first: number;
  readonly last: number;
  readonly clues: Clues;
  readonly repairs: readonly Repair[];
  readonly lesson: () => Lesson;
}

/** Looks for one kind of mistake at one word. */
export type Rule = (scene: Scene, index: number) => Suspicion | undefined;

/** A repair for each of the texts that one word could become. */
export const replacing = (at: number, texts: readonly string[], clues: Clues = {}): Repair[] =>
  texts.map((text, rank) => ({ changes: [{ at, text }], clues: { ...clues, rank } }));

/** A probability as a clue: its log odds. */
export const certainty = (probability: number): number => Math.log((probability + 0.002) / (1.002 - probability));
