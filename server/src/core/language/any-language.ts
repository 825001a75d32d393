import { EVEN_COSTS, isSlip } from '../alignment/letter-edits';
import { normalise } from '../text/words';
import type { Language } from './language';
import { misspelling } from './spelling';

const withoutAccents = (word: string) => word.normalize('NFD').replace(/\p{M}/gu, '');

/** One letter turns a word this short into another word. */
const TINY = 2;

/** A language of which Seder knows no morphology: a word is the key's, a slip away from it, or another word. */
export const anyLanguage = (tag: string): Language => ({
  tag,
  hasCapitals: true,
  editCosts: EVEN_COSTS,
  lettersOf: (word) => normalise(word).toLowerCase(),
  relate(written, expected) {
    const [a, b] = [withoutAccents(written.letters), withoutAccents(expected.letters)];
    const close = a === b || (Math.max(a.length, b.length) > TINY && !/\d/.test(b) && isSlip(a, b));
    return close ? misspelling(written, expected) : 'unrelated';
  },
});
