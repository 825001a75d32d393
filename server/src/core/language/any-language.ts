import { EVEN_COSTS, isSlip } from '../alignment/letter-edits';
import { normalise, type Word } from '../text/words';
import type { Language } from './language';
import { misspelling } from './spelling';

/** Reading aids that writers may leave out: Arabic vowel signs and tatweel, Hebrew points, and Cyrillic stress. */
const OPTIONAL_MARKS = /[\u064B-\u0652\u0670\u0640]|(?<=\p{Script=Hebrew})\p{M}+|(?<=\p{Script=Cyrillic})\u0301/gu;

/** Letters that are spelled out in capitals, or where a keyboard lacks them. */
const SPELLED_OUT: Partial<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae', ı: 'i' };

const withoutAccents = (word: string) =>
  word
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[ßœæı]/g, (letter) => SPELLED_OUT[letter] ?? letter);

/** Capitals lose some differences: STRASSE is Straße, and ΕΔΩ is εδώ. */
const isInCapitals = (written: Word, expected: Word, tag: string) =>
  normalise(written.text) === expected.letters.toLocaleUpperCase(tag);

/** One letter turns a word this short into another word. */
const TINY = 2;

/** A language of which Seder knows no morphology: a word is the key's, a slip away from it, or another word. */
export const anyLanguage = (tag: string): Language => ({
  tag,
  hasCapitals: true,
  editCosts: EVEN_COSTS,
  lettersOf: (word) => normalise(word).toLocaleLowerCase(tag).replace(OPTIONAL_MARKS, ''),
  relate(written, expected) {
    if (isInCapitals(written, expected, tag)) return 'same';
    const [a, b] = [withoutAccents(written.letters), withoutAccents(expected.letters)];
    const close = a === b || (Math.max(a.length, b.length) > TINY && !/\d/.test(b) && isSlip(a, b));
    return close ? misspelling(written, expected) : 'unrelated';
  },
});
