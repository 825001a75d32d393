// What the learner's pages and the extension say to each other.
import type { Sheet } from '../../../server/src/core/exercise/form';
import type { Block, Mark, Progress } from '../../../server/src/protocol/learner';

/** The document as it stands, once the page's edits up to number `acknowledged` are in it. */
export interface FormMessage {
  readonly type: 'form';
  readonly sheet?: Sheet;
  readonly texts: Readonly<Record<string, string>>;
  readonly acknowledged: number;
}

/** What Seder says of one field. Spans point into `text`. */
export interface FieldFeedback {
  readonly text: string;
  readonly marks: readonly Mark[];
  /** Only a finished answer has one. */
  readonly score?: number;
  readonly essay: boolean;
}

export interface FeedbackMessage {
  readonly type: 'feedback';
  readonly fields: Readonly<Partial<Record<string, FieldFeedback>>>;
  /** Mistakes in the file that lie outside its fields. */
  readonly problems: readonly { readonly line: number; readonly message: string }[];
  readonly language?: string;
}

export type ToEditor =
  | FormMessage
  | FeedbackMessage
  | { readonly type: 'word'; readonly number: number; readonly blocks: readonly Block[] | null };

/** An edit carries the field's whole text, so that a later one makes up for any before it. */
export interface EditMessage {
  readonly type: 'edit';
  readonly number: number;
  readonly field: string;
  readonly text: string;
  /** Whether the answer stays unfinished through a pause. */
  readonly hold: boolean;
}

export type FromEditor =
  | EditMessage
  | { readonly type: 'ready' | 'showText' | 'showProgress' }
  | { readonly type: 'rest'; readonly handIn?: string }
  | { readonly type: 'word'; readonly number: number; readonly field: string; readonly offset: number }
  | { readonly type: 'dismiss'; readonly command: string; readonly argument: unknown };

export interface ToProgress {
  readonly name: string;
  readonly progress: Progress;
}

export type FromProgress = 'ready' | 'startAgain';
