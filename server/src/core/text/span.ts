/** A stretch of untouched source text, in UTF-16 offsets. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Replaces a span with `text`. An empty span inserts. */
export interface Edit extends Span {
  readonly text: string;
}

/** The span from the start of `first` to the end of `last`. */
export const spanOver = (first: Span, last: Span = first): Span => ({ start: first.start, end: last.end });

export const moved = <T extends Span>(span: T, by: number): T => ({
  ...span,
  start: span.start + by,
  end: span.end + by,
});

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Whether a cursor at `offset` is in the span or at either edge of it. */
export const touches = (span: Span, offset: number): boolean => span.start <= offset && offset <= span.end;

export const bySource = (a: Span, b: Span): number => a.start - b.start || a.end - b.end;

/** Applies edits that do not overlap. All of their spans refer to the original text. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const edit of edits.toSorted(bySource)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}
