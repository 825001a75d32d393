import { isSlip } from '../alignment/letter-edits';
import { onHebrewLayout } from '../hebrew/keyboard';
import { sum } from '../learning/metrics';
import { LIMITS } from '../limits';
import type { Marker } from '../scoring/marker';
import { isRightToLeft, quoted } from '../text/bidi';
import { spanOver } from '../text/span';
import type { Finding } from './finding';

/** The share of the Latin letters that must turn into the right words. English and transliteration stay far below it. */
const CONVINCING = 0.6;
const FEWEST_LETTERS = 2;
const CITED_WORDS = 6;

const lettersOf = (text: string) => text.replace(/[^א-ת]/g, '');

/** Notices Hebrew that was typed with the English layout on. `fits` says whether a Hebrew word belongs in the answer. */
export function layoutNotice(answer: string, fits: (word: string) => boolean): Finding | undefined {
  const isMeant = (text: string) => lettersOf(text) !== '' && fits(lettersOf(text));
  const edits = Array.from(answer.matchAll(/\S+/g))
    .filter(([typed]) => /[a-z]/i.test(typed) && !isRightToLeft(typed))
    .map(({ 0: typed, index: start }) => {
      // The comma's and the full stop's keys type letters, but a learner may have gone by the signs on them.
      const punctuated = onHebrewLayout(typed.slice(0, -1)) + typed.slice(-1);
      const plain = onHebrewLayout(typed);
      const text =
        /[.,]$/.test(typed) && isMeant(punctuated) && !(typed.endsWith(',') && isMeant(plain)) ? punctuated : plain;
      return { start, end: start + typed.length, text };
    });
  const size = (some: typeof edits) => sum(some.map(({ text }) => text.length));
  const meant = size(edits.filter(({ text }) => isMeant(text)));
  if (meant < FEWEST_LETTERS || meant < CONVINCING * size(edits)) return undefined;

  const words = edits.slice(0, CITED_WORDS).map(({ text }) => text);
  return {
    ...spanOver(edits[0], edits.at(-1)),
    code: 'he.keyboard',
    severity: 'warning',
    message: 'This looks like Hebrew typed with the English keyboard layout on.',
    explanation: ['Switch your keyboard to Hebrew, or use the keyboard on the screen in the worksheet editor.'],
    fixes: [{ title: `Change to ${quoted(words.join(' ') + (edits.length > CITED_WORDS ? '…' : ''))}`, edits }],
  };
}

/** The same, for an answer whose words the key lists. An `unfinished` one may stop in the middle of a word. */
export function layoutNoticeAgainst(
  { language, targets }: Marker,
  answer: string,
  unfinished: boolean,
): Finding | undefined {
  if (language.tag !== 'he' || answer.length > LIMITS.answerLength || !/[a-z]/i.test(answer)) return undefined;
  const expected = [...new Set(targets.flatMap(({ words }) => words.map(({ text }) => lettersOf(text))))].filter(
    Boolean,
  );
  return layoutNotice(answer, (word) =>
    expected.some(
      (each) => each === word || (unfinished && each.startsWith(word)) || (word.length > 3 && isSlip(word, each)),
    ),
  );
}
