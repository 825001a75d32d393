import { letterEdits, type LetterEdit } from '../alignment/letter-edits';
import { quoted } from '../text/bidi';
import { allOf } from '../text/phrases';
import type { Word } from '../text/words';
import type { Difference, PlacedEdit } from './language';

const reversed = (text: string) => Array.from(text).reverse().join('');

export const isSwap = ({ written, expected }: LetterEdit): boolean =>
  written.length === 2 && written === reversed(expected);

/** Names a slip without telling the right letter. */
export function slipName(edit: LetterEdit): string {
  if (isSwap(edit)) return 'two letters in the wrong order';
  if (!edit.written) return edit.expected.length > 1 ? 'missing letters' : 'a missing letter';
  if (!edit.expected) return edit.written.length > 1 ? 'extra letters' : 'an extra letter';
  return edit.written.length > 1 ? 'wrong letters' : 'a wrong letter';
}

/** Points at a slip within `word`. `show` gives letters as the learner writes them. */
export function slipPlace(edit: LetterEdit, word: string, show = (letters: string) => letters): string {
  if (edit.written) return `Look at ${quoted(show(edit.written))}, letter ${edit.writtenAt + 1} of the word.`;
  if (edit.writtenAt === 0) return 'Something is missing at the start of the word.';
  return `Something is missing after ${quoted(show(word.slice(0, edit.writtenAt)))}.`;
}

export const editsIn = (part: PlacedEdit['part'], written: Word, expected: Word): PlacedEdit[] =>
  letterEdits(written.letters, expected.letters).map((edit) => ({ ...edit, part }));

/** A slip in a word whose parts Seder does not know. */
export function misspelling(written: Word, expected: Word): Difference {
  const edits = editsIn('stem', written, expected);
  return {
    kind: 'spelling',
    edits,
    lesson: () => ({
      code: 'word.spelling',
      message: `Check the spelling of ${quoted(written.text)}: ${allOf(new Set(edits.map(slipName)))}.`,
      explain: () => edits.map((edit) => slipPlace(edit, written.letters)),
    }),
  };
}

/** The right letters, cut into words in another way. */
export const spacingVariant = (written: Word): Difference => ({
  kind: 'variant',
  edits: [],
  lesson: () => ({
    code: 'word.spelling',
    message: `The teacher writes ${quoted(written.text.replace(/\s+/g, ' '))} as ${written.letters.includes(' ') ? 'one word' : 'separate words'}.`,
    explain: () => ['The letters are right, so this costs nothing.'],
  }),
});
