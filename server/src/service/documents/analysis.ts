import type { Worksheet } from '../../core/exercise/worksheet';
import type { Block, Finding, Fix } from '../../core/feedback/finding';
import type { Level } from '../../core/placement/level';
import type { Span } from '../../core/text/span';
import type { Settings } from '../settings';

export interface CheckRequest {
  readonly settings: Settings;
  /** Where the user typed within the last few seconds, if they did. */
  readonly typingAt?: number;
  readonly signal?: AbortSignal;
  /** In free text, asks only for the findings in the paragraphs that this touches. */
  readonly around?: Span;
}

/** An exercise, for the outline and for folding. */
export interface Section extends Span {
  readonly name: Span & { readonly text: string };
  readonly detail: string;
}

/** The score of an answer or a `try:` line. */
export interface Score extends Span {
  readonly exercise: string;
  readonly score: number;
  /** The kind and the size of each deduction. */
  readonly deductions: readonly { readonly code: string; readonly deduction: number }[];
}

export interface Description extends Span {
  readonly blocks: readonly Block[];
}

/** A learner's work on a worksheet whose key could be read. */
export interface Practice {
  readonly language: string;
  /** The names of the exercises that are free writing. */
  readonly essays: readonly string[];
  /** The mistakes of the first attempts, and those that stand in free writing. */
  readonly mistakes: readonly Finding[];
  /** Makes an exercise's answer its first attempt as it stands, unless there is one already. */
  handIn(exercise: string): void;
  startAgain(): void;
}

/** All that Seder has to say of one version of a document. Spans point into that version. */
export interface Analysis {
  readonly findings: readonly Finding[];
  readonly level: Level | null;
  readonly sheet?: Worksheet;
  readonly practice?: Practice;
  readonly sections?: readonly Section[];
  readonly scores?: readonly Score[];
  /** The key or model that this rests on. When one of them changes, check again. */
  readonly links?: readonly string[];
  /** Set where something was held back because the user is still typing. Check again when they stop. */
  readonly waiting?: boolean;
  /** The analysis of the word at an offset. */
  describe?(offset: number): Promise<Description | undefined>;
  /** Edits that a teacher may want at an offset, though nothing is wrong there. */
  suggest?(offset: number): Promise<Fix[]>;
}

/** A document through its edits. It keeps what the next check can use again. */
export interface OpenDocument {
  check(text: string, request: CheckRequest): Promise<Analysis>;
}
