import { Refusal } from './refusal';
import { counted } from './text/phrases';

/** Input past one of these gets a refusal that names the limit. Each is far above what a class brings. */
export const LIMITS = {
  /** Bytes in any file that Seder reads, and in a workbook once it is unpacked. */
  fileBytes: 100_000_000,
  /** Characters in a key, a worksheet, a free text or a table's cell. */
  documentLength: 10_000_000,
  /** Lines in a key, a worksheet or a free text. */
  documentLines: 300_000,
  /** Exercises in a key. */
  exercises: 10_000,
  /** Words in an answer to an `order` or `translate` exercise, the learner's or the key's. */
  answerWords: 200,
  /** Characters in such an answer. */
  answerLength: 5_000,
  /** Characters in one of its words. */
  wordLength: 100,
  /** Sentences that the `=` lines of one exercise spell out. */
  alternatives: 10_000,
  /** The same for a whole key. */
  keySentences: 100_000,
  /** Brackets inside brackets. */
  nesting: 8,
  /** HTML elements inside one another, in a question from Moodle. */
  htmlDepth: 500,
  /** Rows in a table: all that a spreadsheet has. */
  rows: 1_048_576,
  /** Its columns, likewise. */
  columns: 16_384,
  /** Its rows times its columns, without the empty ones at the end. */
  cells: 10_000_000,
  /** Mistakes in the file itself, or notes on a class, that are reported. */
  problems: 200,
  /** Past learners from whom placement is learned. */
  placedLearners: 5_000,
  /** Levels at which they are placed. */
  placedLevels: 50,
} as const;

/** The refusal of something that has more `things` than `limit`. */
export const tooLarge = (what: string, limit: number, thing: string): Refusal =>
  new Refusal(`${what} is too large: the limit is ${counted(limit, thing)}.`);

/** Refuses a key, a worksheet or a free text that is past the limits. */
export function demandModestText(text: string): void {
  if (text.length > LIMITS.documentLength) throw tooLarge('This text', LIMITS.documentLength, 'character');
  if (Math.max(countOf('\n', text), countOf('\r', text)) > LIMITS.documentLines)
    throw tooLarge('This text', LIMITS.documentLines, 'line');
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
