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
/** A hyphen after a word, a number or a Hebrew particle is no minus sign. */
const MINUS = String.raw`(?<!${LETTER}|[\p{Pd}\p{Cf}]|(?<!\p{L})[ובכלמהש]{1,3} )[-−]`;
const UNIT = String.raw`[\p{Sc}%°]`;
const SIGNS_BEFORE = String.raw`(?:(?:${MINUS})?(?:\p{Sc}\p{Zs}?)?(?=\d))?`;
const SIGNS_AFTER = String.raw`(?:(?<=\d)(?:${UNIT}|\p{Zs}${UNIT}(?!\d)))?`;
const WORD = new RegExp(
  String.raw`(${INITIALS})|(${SIGNS_BEFORE})([\p{L}\p{N}](?:${LETTER}|${INSIDE_WORD})*)(${SIGNS_AFTER})`,
  'gu',
);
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

const signsOf = (signs: string) => signs && signs.replace('-', '−').replace(/\s/g, '');

/** U.S.A has the letters of USA. A number's signs count, on whichever side they stand: $5 is 5 $, but not £5. */
export function toSentence(text: string, lettersOf: (word: string) => string): Sentence {
  const words: Word[] = [];
  for (const { 0: word, 1: initials, 2: before, 3: core, 4: after, index: start } of text.matchAll(WORD)) {
    const letters = initials ? lettersOf(initials.replaceAll('.', '')) : lettersOf(core) + signsOf(before + after);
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

const APOSTROPHE_AFTER = /^['’׳](?!['’׳])/;
const OPENS_QUOTATION = /(?:^|[\s([])['‘’‚׳]/;

/** Widens each word over an apostrophe that goes wherever it goes, though it is not compared: boys’, סנדוויץ׳. */
export function withApostrophes(sentence: Sentence): Sentence {
  if (OPENS_QUOTATION.test(sentence.text)) return sentence;
  const words = sentence.words.map((word, at) => {
    const end = word.end + Number(APOSTROPHE_AFTER.test(textBefore(sentence, at + 1)));
    return { ...word, end, text: sentence.text.slice(word.start, end) };
  });
  return { text: sentence.text, words };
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

export const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);

export const capitalised = (word: string): string => word.replace(/^./u, (letter) => letter.toUpperCase());

export const uncapitalised = (word: string): string => word.replace(/^./u, (letter) => letter.toLowerCase());
