// What the learner's editor and progress view need of the server.
import {
  NotificationType,
  RequestType,
  type Command,
  type TextDocumentIdentifier,
} from 'vscode-languageserver-protocol';
import type { Block, Finding } from '../core/feedback/finding';
import type { Habit } from '../core/feedback/progress';
import type { SavedAttempts } from '../core/placement/first-attempts';
import type { Level } from '../core/placement/level';
import type { Span } from '../core/text/span';

export type { Block, Habit, SavedAttempts };

interface About {
  readonly textDocument: TextDocumentIdentifier;
}

export interface Progress {
  readonly level: Level | null;
  /** Only a worksheet has these. */
  readonly answers?: { readonly done: number; readonly total: number; readonly exam: boolean };
  readonly habits: readonly Habit[];
}

/** Sent to Seder's own client after each analysis. */
export const ProgressNotification = new NotificationType<{ uri: string; progress: Progress }>('seder/progress');

/** A finding, with the ways in which it can be dismissed. */
export interface Mark extends Finding {
  readonly dismissals: readonly Command[];
}

/** Spans point into this version of the document. */
export interface Feedback {
  readonly version: number;
  readonly marks: readonly Mark[];
  /** Each spans its exercise's name. */
  readonly scores: readonly (Span & { readonly score: number })[];
  /** The key's language. */
  readonly language?: string;
  /** The names of the exercises that are free writing. */
  readonly essays: readonly string[];
}

export const FeedbackRequest = new RequestType<About, Feedback | null, void>('seder/feedback');

/** The analysis of the word at an offset. */
export const WordRequest = new RequestType<About & { offset: number }, readonly Block[] | null, void>('seder/word');

/** The answer that was just edited is not finished, however long the learner thinks, until {@link RestNotification}. */
export const HoldNotification = new NotificationType<About>('seder/hold');

/** The learner has stopped typing. With `handIn`, they have asked for that exercise to be checked. */
export const RestNotification = new NotificationType<About & { handIn?: string }>('seder/rest');

/** Forgets a worksheet's first attempts, so that its answers count as they now stand. */
export const StartAgainNotification = new NotificationType<About>('seder/startAgain');

/** The client keeps first attempts from one day to the next. */
export const LoadAttemptsRequest = new RequestType<{ uri: string }, SavedAttempts, void>('seder/loadAttempts');
export const SaveAttemptsNotification = new NotificationType<{ uri: string; attempts: SavedAttempts }>(
  'seder/saveAttempts',
);

/** Asks for a file of `server/models`, in Base64, where the server has no disk. */
export const ReadModelRequest = new RequestType<{ file: string }, string, void>('seder/readModel');
