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
const WORD = new RegExp(String.raw`[\p{L}\p{N}](?:${LETTER}|${INSIDE_WORD})*`, 'gu');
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

export function toSentence(text: string, lettersOf: (word: string) => string): Sentence {
  const words: Word[] = [];
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    words.push({ start, end: start + word.length, text: word, letters: lettersOf(word) });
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

const SIGN_BEFORE = /\p{Sc}$/u;
const SIGN_AFTER = /^[\p{Sc}%°]/u;
const APOSTROPHE_AFTER = /^['’׳](?!['’׳])/;
const OPENS_QUOTATION = /(?:^|[\s([])['‘’‚׳]/;

/** Widens each word over the signs that go wherever it goes, though they are not compared: $5, 50%, boys’, סנדוויץ׳. */
export function withSigns(sentence: Sentence): Sentence {
  const hasQuotation = OPENS_QUOTATION.test(sentence.text);
  const words = sentence.words.map((word, at) => {
    const [before, after] = [textBefore(sentence, at), textBefore(sentence, at + 1)];
    // A sign that touches two words goes with the first.
    const leads = SIGN_BEFORE.test(before) && (at === 0 || before.length > 1);
    const trails = SIGN_AFTER.test(after) || (!hasQuotation && APOSTROPHE_AFTER.test(after));
    const [start, end] = [word.start - Number(leads), word.end + Number(trails)];
    return { ...word, start, end, text: sentence.text.slice(start, end) };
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
