import type { Edit, Span } from '../text/span';
import { literal } from './alternatives';
import type { Exercise, Key } from './key';

/** Adds a line after the one on which `span` ends, with the key's own line ending. */
export function lineAfter({ source }: Key, { end }: Span, line: string): Edit {
  const offset = end + source.slice(end).search(/[\r\n]|$/);
  return { start: offset, end: offset, text: (source.includes('\r\n') ? '\r\n' : '\n') + line };
}

/** Makes `text` one more correct answer, after those that the exercise has. */
export const acceptAnswer = (key: Key, exercise: Exercise, text: string): Edit =>
  lineAfter(
    key,
    exercise.answers.at(-1) ?? exercise,
    `= ${literal(
      text
        .replace(/\p{Cf}/gu, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )}`,
  );
