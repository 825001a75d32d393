// The requests behind the teacher's commands. A request that is refused fails with a message for the user.
import { ProgressType, RequestType, type TextEdit } from 'vscode-languageserver-protocol';
import type { Base64 } from '../protocol';

/** A button of a page, as the server wrote it. */
export type PageAction =
  | { readonly type: 'accept'; readonly exercise: string; readonly answer: string }
  | { readonly type: 'mark'; readonly learner: string; readonly exercise: string }
  | { readonly type: 'save'; readonly format: 'csv' | 'xlsx' | 'html' };

/** The body of a page, in which all text is escaped, and its style sheet. */
export interface Page {
  readonly html: string;
  readonly style: string;
}

export interface PreviewParams {
  readonly key: string;
  /** The exercise is the one at this offset of the key, or else the one of this name, or else the first. */
  readonly offset?: number;
  readonly exercise?: string;
  /** What the teacher typed for `exercise`. Another exercise starts with a `try:` line. */
  readonly answer?: string;
}

export interface Preview extends Page {
  readonly exercises: readonly string[];
  readonly exercise: string;
  readonly prompt: string;
  readonly answer: string;
  readonly rightToLeft: boolean;
}

export const PreviewRequest = new RequestType<PreviewParams, Preview, void>('seder/preview');

/** The edit that adds an answer to a key that is open. */
export const AcceptRequest = new RequestType<{ key: string; exercise: string; answer: string }, TextEdit, void>(
  'seder/accept',
);

export const KeyFromSentencesRequest = new RequestType<{ text: string }, string, void>('seder/keyFromSentences');

/** Text to save, and what the teacher should know about it. */
export interface Made {
  readonly text: string;
  readonly notes: readonly string[];
}

/** Without `keyPath`, the path from the worksheet to its key, the handout is an exam. */
export const HandoutRequest = new RequestType<{ key: string; keyPath?: string; printable: boolean }, Made, void>(
  'seder/handout',
);

export const ImportRequest = new RequestType<{ content: Base64 }, Made, void>('seder/import');

export const ExportRequest = new RequestType<{ key: string; format: 'xml' | 'gift' }, Made, void>('seder/export');

/** Fails if the file holds someone's work. */
export const ReplaceableRequest = new RequestType<{ name: string; content: Base64 }, null, void>('seder/replaceable');

export interface ClassParams {
  readonly key?: string;
  /** `content` is null for a file that could not be read. */
  readonly inputs: readonly { readonly name: string; readonly uri: string; readonly content: Base64 | null }[];
  /** What a key would say, where there is none. */
  readonly language?: string;
  readonly levels?: string;
  readonly columns?: Readonly<Record<string, string>>;
  readonly attempt?: 'last' | 'first' | 'best';
  readonly encoding?: string;
  /** Names the {@link ClassProgress} of this request. */
  readonly progress?: string;
}

/** The share of the work that is done. */
export const ClassProgress = new ProgressType<number>();

export interface ClassReport extends Page {
  readonly exercises: readonly string[];
  readonly unknownColumns: readonly string[];
}

export const ReportRequest = new RequestType<ClassParams, ClassReport, void>('seder/report');

export const ResultsRequest = new RequestType<ClassParams & { format: 'csv' | 'xlsx' | 'html' }, Base64, void>(
  'seder/results',
);

export interface MarkParams {
  /** The table of the marks so far, if there is one. */
  readonly table: Base64 | null;
  readonly encoding?: string;
  readonly row: { readonly learner: string; readonly exercise: string; readonly percent: number };
}

/** Gives the table of the teacher's own marks, with one more. */
export const MarkRequest = new RequestType<MarkParams, string, void>('seder/mark');
