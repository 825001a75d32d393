import type { Code } from '../feedback/codes';
import type { Finding, Fix, Severity } from '../feedback/finding';
import { LIMITS } from '../limits';
import type { Span } from '../text/span';

/** A piece of a file, without the blanks around it. */
export interface Text extends Span {
  readonly text: string;
}

/** A line of a key or worksheet. `name` is its sign (`#`, `=`, `>`, `//`), its field's name in lower case, or empty. */
export interface Line extends Span {
  readonly name: string;
  readonly value: Text;
}

const BLANK = /[\s\p{Cf}]/u;
const LINE = /[^\r\n]+/g;
const OPENING = /(\/\/|#+|[=>])|([a-z][a-z-]{0,30})[ \t\p{Cf}]{0,10}:/iuy;

/** The lines that are not blank. */
export function readLines(source: string): Line[] {
  const lines: Line[] = [];
  for (const { 0: raw, index } of source.matchAll(LINE)) {
    const { start, end } = trimmed(source, index, index + raw.length);
    if (start === end) continue;
    OPENING.lastIndex = start;
    const opening = OPENING.exec(source);
    const name = opening ? (opening[0].endsWith(':') ? opening[2].toLowerCase() : opening[1].replace(/#+/, '#')) : '';
    lines.push({ start, end, name, value: trimmed(source, Math.min(end, start + (opening?.[0].length ?? 0)), end) });
  }
  return lines;
}

function trimmed(source: string, start: number, end: number): Text {
  while (start < end && BLANK.test(source[start])) start++;
  while (end > start && BLANK.test(source[end - 1])) end--;
  return { start, end, text: source.slice(start, end) };
}

/** The lines of one exercise. The span runs from its heading to its last line. */
export interface Section extends Span {
  readonly heading: Line;
  readonly lines: readonly Line[];
}

export function readSections(source: string): { header: Line[]; sections: Section[] } {
  const header: Line[] = [];
  const sections: { start: number; end: number; heading: Line; lines: Line[] }[] = [];
  for (const line of readLines(source)) {
    const section = sections.at(-1);
    if (line.name === '#') sections.push({ start: line.start, end: line.end, heading: line, lines: [] });
    else if (!section) header.push(line);
    else {
      section.lines.push(line);
      section.end = line.end;
    }
  }
  return { header, sections };
}

export type FileCode = Extract<Code, `file.${string}`>;

/** A mistake in a key or worksheet itself. */
export const problem = (
  code: FileCode,
  { start, end }: Span,
  message: string,
  severity: Severity = 'error',
  fixes: readonly Fix[] = [],
): Finding => ({
  code,
  start,
  end,
  severity,
  message,
  explanation: [],
  fixes,
});

/** Keeps a file that is no key or worksheet at all from flooding the editor. */
export function firstProblems(problems: readonly Finding[]): readonly Finding[] {
  if (problems.length <= LIMITS.problems) return problems;
  const message = `This file has more than ${LIMITS.problems} mistakes. The rest are shown once these are mended.`;
  return [...problems.slice(0, LIMITS.problems), problem('file.limit', problems[LIMITS.problems], message)];
}

/** The line that holds an offset, counted from 1. */
export const lineNumberAt = (source: string, offset: number): number =>
  source.slice(0, offset).split(/\r\n?|\n/).length;
