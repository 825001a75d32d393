import type { Span } from './span';

export interface Word extends Span {
  readonly text: string;
  /** What counts when words are compared. */
  readonly letters: string;
}

/** An answer, or one of the key's, cut into words. What lies between them is spacing and punctuation. */
export interface Sentence {
  readonly text: string;
  readonly words: readonly Word[];
}

const QUOTE = `['"‘’‚‛“”„‟׳״′″\`´ʼ]`;
const QUOTES = new RegExp(`${QUOTE}+`, 'g');
const LETTER = String.raw`[\p{L}\p{N}\p{M}]`;
const INSIDE_WORD = String.raw`\p{Cf}{1,4}(?=${LETTER})|${QUOTE}{1,2}(?=\p{Cf}{0,4}\p{L})|(?<=\d)[.,:](?=\d)`;
const INITIALS = String.raw`\p{L}(?:\.\p{L}){1,8}(?!${LETTER}|${QUOTE}\p{L})`;
const MINUS = String.raw`(?<!${LETTER})[-−–]`;
const UNIT = String.raw`(?:[\p{Sc}%]|°(?:[CF](?!\p{L}))?)`;
const SIGNS_BEFORE = String.raw`(?:(${MINUS})?(\p{Sc}\p{Zs}?|%)?(?=\d))?`;
const SIGNS_AFTER = String.raw`(?:(?<=\d)(${UNIT}|\p{Zs}${UNIT}(?!\d)))?`;
const BODY = String.raw`[\p{L}\p{N}](?:(?!(?<=\d)${INITIALS})${LETTER}|${INSIDE_WORD})*`;
const WORD = new RegExp(`(${INITIALS})|${SIGNS_BEFORE}(${BODY})${SIGNS_AFTER}`, 'gu');
const PLAIN = /^[a-zA-Zא-ת\d]*$/;

/** The one normaliser, for keys and answers alike: one kind of quote, one Unicode form, and nothing invisible. */
export const normalise = (text: string): string =>
  PLAIN.test(text)
    ? text
    : text
        .replace(/\p{Cf}/gu, '')
        .replace(QUOTES, "'")
        .normalize('NFKC');

/** How names of exercises, levels and columns are compared: whatever their case and spacing. */
export const nameKey = (name: string): string => normalise(name).toLowerCase().replace(/\s+/g, ' ').trim();

/** U.S.A has the letters of USA. A number's signs count, on whichever side they stand: $5 is 5 $, but not £5. */
export function toSentence(text: string, lettersOf: (word: string) => string): Sentence {
  const words: Word[] = [];
  for (const match of text.matchAll(WORD)) {
    const { 0: word, 1: initials, 2: minus, 3: before = '', 4: body, 5: after = '', index: start } = match;
    const letters = initials
      ? lettersOf(initials.replaceAll('.', ''))
      : (minus ? '−' : '') + lettersOf(body) + (before.trim() + after.trim()).toLowerCase();
    words.push({ start, end: start + word.length, text: word, letters });
  }
  return { text, words };
}

/** What stands before word `at`. One past the last word gives the end of the sentence. */
export const gapBefore = ({ text, words }: Sentence, at: number): Span => ({
  start: at > 0 ? words[at - 1].end : 0,
  end: at < words.length ? words[at].start : text.length,
});

export function textBefore(sentence: Sentence, at: number): string {
  const { start, end } = gapBefore(sentence, at);
  return sentence.text.slice(start, end);
}

/** The punctuation before word `at`, with one kind of quote and one kind of dash. */
export const punctuationBefore = (sentence: Sentence, at: number): string =>
  normalise(textBefore(sentence, at))
    .replace(/\P{P}/gu, '')
    .replace(/\p{Pd}+/gu, '-');

/** Whether a full stop or the like stands before word `at`. */
export const endsSentence = (sentence: Sentence, at: number): boolean =>
  /\p{Sentence_Terminal}/u.test(punctuationBefore(sentence, at));

export const hasFinalPunctuation = (sentence: Sentence): boolean => endsSentence(sentence, sentence.words.length);

/** The marks that open a quotation, for a character class. Single ones are left out, since they may be apostrophes. */
export const OPENING_QUOTES = '"“„«';

/** A word's first letter, which may stand inside a quotation mark or a bracket. */
const FIRST_LETTER = new RegExp(String.raw`(?<=^[${OPENING_QUOTES}([]?)\p{L}`, 'u');
const FIRST_CAPITAL = new RegExp(String.raw`^[${OPENING_QUOTES}([]?\p{Lu}`, 'u');

export const isCapitalised = (word: string): boolean => FIRST_CAPITAL.test(word);

export const capitalised = (word: string): string => word.replace(FIRST_LETTER, (letter) => letter.toUpperCase());

export const uncapitalised = (word: string): string => word.replace(FIRST_LETTER, (letter) => letter.toLowerCase());
