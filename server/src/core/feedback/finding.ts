import type { Edit, Span } from '../text/span';
import type { Code } from './codes';

/** Only a mistake in a key or worksheet itself is an `error`. A note that costs nothing is `information`. */
export type Severity = 'error' | 'warning' | 'information';

/**
 * A piece of an explanation: a paragraph, an example sentence, or a table whose first row is its header.
 * All of it is plain text, which each renderer escapes, so that users' words never become markup.
 */
export type Block = string | { readonly example: string } | { readonly table: readonly (readonly string[])[] };

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
}

/** One thing that Seder has to say about a stretch of text. */
export interface Finding extends Span {
  readonly code: Code;
  readonly severity: Severity;
  /** One plain sentence that names the kind of mistake. */
  readonly message: string;
  /** What the hover teaches. */
  readonly explanation: readonly Block[];
  /** The preferred fix comes first. */
  readonly fixes: readonly Fix[];
  /** What it costs, where it is a difference from a key. */
  readonly deduction?: number;
}

/** The same finding, for text that starts `by` characters later. */
export function movedFinding(finding: Finding, by: number): Finding {
  // This runs for every finding on every keystroke, and spelling the fields out is several times faster than spreading them.
  const { code, severity, message, explanation, deduction } = finding;
  const fixes = finding.fixes.map(({ title, edits }) => ({
    title,
    edits: edits.map(({ start, end, text }) => ({ start: start + by, end: end + by, text })),
  }));
  return { start: finding.start + by, end: finding.end + by, code, severity, message, explanation, fixes, deduction };
}
