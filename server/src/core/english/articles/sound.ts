/** `either` is for a word that people say both ways, or whose sound its letters do not tell. */
export type Indefinite = 'a' | 'an' | 'either';

const VOWEL_LETTER_NAMES = 'aefhilmnorsx';
const BOTH_WAYS =
  /^(histor(ic|ian)|herb|homage|habitual|heroic|horrific|horrendous|hysteric|hereditar|hispanic|hors$|ouija|uyghur|uighur|ur[aui]l|urug|ugand|uber|ubuntu|eul|oax|sql|y[^aeiou]|[fhlmnrsx][^aeiouy]*$)/;
const SILENT_H = /^(hour(?!i)|heir|honest|honou?r)/;
/** Vowel letters that are said with a y or w first, as in `unit`, `European` and `one`. */
const GLIDE =
  /^(e[uw]|once$|one($|s$|ness|self|time)|u[bcfklmrstv][aeiouy]|ukr|unesco|unani|unary|uni(?![dmn])|unid[iy]|unimod)/;
/** Capitals that could be a word, and how they are in fact said. */
const SAID_AS_WORDS = /^(NASA|NATO|NAFTA|NASCAR|NASDAQ|FIFA|UNESCO|UNICEF|LASER|RADAR|RAM|ROM|SIM|SWAT|SCUBA)$/;
const SAID_AS_LETTERS = /^(HIV|SUV|SOS|MIT|RAF|NAACP|LAPD|SEO|MA)$/;
const WORD_ONSET = /^(.[aeiouy]|f[lr]|rh|s[chklmnpqtw])/;

/** Chooses between a and an by the first sound of the word that follows. */
export function indefiniteArticle(nextWord: string): Indefinite {
  const plain = nextWord.normalize('NFD').replace(/\p{M}/gu, '');
  const [, digits, letters] = /^[$£€]?(?:(\d[\d,]*)|([A-Z]{2,}(?=s?(?![a-z]))|[A-Za-z]+))?/.exec(plain) ?? [];
  if (digits) return beforeNumber(digits);
  if (!letters) return 'either';
  const lower = letters.toLowerCase();
  if (letters.length === 1 || /^[a-z][A-Z]/.test(letters) || /^x[^aeiouy]/.test(lower)) return beforeLetter(lower);
  return letters === letters.toUpperCase() ? beforeCapitals(letters) : beforeWord(lower);
}

const beforeLetter = (lower: string): Indefinite => (VOWEL_LETTER_NAMES.includes(lower[0]) ? 'an' : 'a');

function beforeWord(lower: string): Indefinite {
  if (BOTH_WAYS.test(lower)) return 'either';
  return SILENT_H.test(lower) || (/^[aeiou]/.test(lower) && !GLIDE.test(lower)) ? 'an' : 'a';
}

function beforeCapitals(capitals: string): Indefinite {
  const lower = capitals.toLowerCase();
  const spelled = beforeLetter(lower);
  if (SAID_AS_WORDS.test(capitals)) return beforeWord(lower);
  if (SAID_AS_LETTERS.test(capitals)) return spelled;
  if (lower === 'sql') return 'either';
  const canBeWord = /^[aeiou]/.test(lower)
    ? /^(.{4}|one|up)/.test(lower)
    : WORD_ONSET.test(lower) && /[aeiouy]/.test(lower);
  return !canBeWord || beforeWord(lower) === spelled ? spelled : 'either';
}

function beforeNumber(written: string): Indefinite {
  const digits = written.replaceAll(',', '');
  if (digits.startsWith('8')) return 'an';
  if (digits.startsWith('0')) return 'either';
  if (!/^1[18]/.test(digits)) return 'a';
  if (digits.length % 3 === 2) return 'an';
  // 1800 is “eighteen hundred” or “one thousand eight hundred”.
  return digits.length === 4 ? 'either' : 'a';
}
