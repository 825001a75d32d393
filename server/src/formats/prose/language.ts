import { opaque } from './inline';

export type ProseLanguage = 'en' | 'he';

const LATIN_WORD = /\p{Script=Latin}[\p{Script=Latin}\p{M}]*/gu;
const HEBREW_WORD = /[א-ת]\p{Script=Hebrew}*/gu;
const OTHER_WORD = /[^\P{L}\p{Script=Latin}\p{Script=Hebrew}]+/gu;
const BEYOND_LATIN = /[\u0370-\u1CFF\u2C00-\uFDFF]/;

const FOREIGN_WORD = {
  en: new RegExp(`${HEBREW_WORD.source}|${OTHER_WORD.source}`, 'gu'),
  he: new RegExp(`${LATIN_WORD.source}|${OTHER_WORD.source}`, 'gu'),
};

/** The language whose script most of the words are in, if Seder checks it. */
export function languageOf(text: string): ProseLanguage | undefined {
  if (!BEYOND_LATIN.test(text)) return /[a-z]/i.test(text) ? 'en' : undefined;
  const [latin, hebrew, other] = [LATIN_WORD, HEBREW_WORD, OTHER_WORD].map((word) => text.match(word)?.length ?? 0);
  if (other >= Math.max(latin, hebrew)) return undefined;
  return hebrew >= latin ? 'he' : 'en';
}

/** Masks the words that are in another script than the language's. */
export const maskForeignWords = (text: string, language: ProseLanguage): string =>
  language === 'en' && !BEYOND_LATIN.test(text) ? text : text.replace(FOREIGN_WORD[language], opaque);
