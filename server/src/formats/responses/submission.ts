import type { Exercise } from '../../core/exercise/key';

export interface Answer {
  readonly text: string;
  /** An answer has an exercise of the key, or else a correction. */
  readonly exercise?: Exercise;
  /** The teacher's corrected text. */
  readonly correction?: string;
  /** The teacher's own mark, from 0 to 1. */
  mark?: number;
  /** Where the answer starts in the text of its worksheet. */
  readonly offset?: number;
  /** Set where Moodle's report may have cut words short. */
  readonly abridged?: boolean;
}

/** What one learner handed in. */
export interface Submission {
  readonly name: string;
  /** The file, and the row if it is a table. */
  readonly source: string;
  /** The level at which the learner is known to belong, as written. */
  level?: string;
  /** The columns by which a gradebook knows the learner, unchanged. */
  readonly carried: Readonly<Record<string, string>>;
  readonly answers: Answer[];
  /** The teacher's own mark for the whole, from 0 to 1. */
  readonly mark?: number;
  /** The text of the worksheet, if this is one. */
  readonly worksheet?: string;
  /** Set in the export of a quiz, where one learner may have several rows. */
  readonly attempt?: { readonly account: string; readonly finished: boolean; readonly time: number };
}

/** What a reader has to tell the teacher. */
export interface Messages {
  /** Things to know. The work goes on. */
  readonly notes: string[];
  /** Work that could not be done. */
  readonly failures: string[];
}

export interface Remarks extends Messages {
  readonly unknownColumns: string[];
}
