import type { Finding } from '../feedback/finding';
import type { Span } from '../text/span';
import { continued, oneOf, readFields } from './fields';
import { readLanguage } from './language-tag';
import { problem, readSections, type Line, type Section, type Text } from './lines';

/** One exercise of a worksheet. */
export interface Entry extends Span {
  readonly name: Text;
  prompt: string;
  /** The word bank. */
  words: string;
  /** As long as its source: where it runs over several lines, their `>` signs and comments are blanked. */
  readonly answer?: Text;
}

export interface Worksheet {
  key?: Text;
  title: string;
  learner: string;
  language?: string;
  /** Where the learner is known to belong, for training a placement model. */
  level?: Text;
  exam: boolean;
  readonly entries: Entry[];
  readonly problems: Finding[];
}

/** Reads as much of a worksheet as can be read. What cannot is in `problems`. */
export function parseWorksheet(source: string): Worksheet {
  const { header, sections } = readSections(source);
  const sheet: Worksheet = { title: '', learner: '', exam: false, entries: [], problems: [] };
  const readers = {
    key: ({ value }: Line) => (sheet.key = value),
    title: ({ value }: Line) => (sheet.title = value.text),
    learner: ({ value }: Line) => (sheet.learner = value.text),
    language: ({ value }: Line) => (sheet.language = readLanguage(value.text)),
    level: ({ value }: Line) => (sheet.level = value),
    mode: ({ value }: Line) => (sheet.exam = oneOf(value.text, ['practice', 'exam']) === 'exam'),
  };
  readFields(header, readers, sheet.problems, 'An exercise starts with “# name”, and a comment with “//”.');
  for (const section of sections) sheet.entries.push(readEntry(source, section, sheet.problems));
  return sheet;
}

function readEntry(source: string, { start, end, heading, lines }: Section, problems: Finding[]): Entry {
  const first = lines.findIndex((line) => line.name === '>');
  const entry: Entry = {
    start,
    end,
    name: heading.value,
    prompt: '',
    words: '',
    answer: first < 0 ? undefined : readAnswer(source, lines.slice(first)),
  };
  const readers = {
    prompt: ({ value }: Line) => (entry.prompt = continued(entry.prompt, value.text)),
    words: ({ value }: Line) => (entry.words = value.text),
  };
  readFields(first < 0 ? lines : lines.slice(0, first), readers, problems, 'Write your answer after “>”.');
  if (!entry.name.text) problems.push(problem('file.exercise', heading, 'An exercise needs a name after “#”.'));
  return entry;
}

function readAnswer(source: string, lines: readonly Line[]): Text {
  const pieces = lines
    .filter((line) => line.name !== '//')
    .map((line) => (line.name === '>' ? line.value : line))
    .filter(({ start, end }) => start < end);
  if (pieces.length === 0) return lines[0].value;
  const { start } = pieces[0];
  let text = '';
  for (const piece of pieces) {
    text +=
      source.slice(start + text.length, piece.start).replace(/[^\r\n]/g, ' ') + source.slice(piece.start, piece.end);
  }
  return { start, end: start + text.length, text };
}
