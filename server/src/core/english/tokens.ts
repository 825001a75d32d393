import { hashText } from '../learning/hash';
import { INVISIBLE, OPAQUE } from '../text/prose';
import type { Span } from '../text/span';

/** `opaque` is whatever is not prose: code, a link, an address or a file name. */
export type WordKind = 'word' | 'number' | 'punctuation' | 'opaque';

/** A token before tagging. Clitics are tokens of their own (`do`, `n't`), and a hyphenated word is one token. */
export interface Word extends Span {
  /** As written, less invisible characters. */
  readonly text: string;
  /** In lower case, with straight quotes and plain hyphens. */
  readonly lower: string;
  /** The hash of `lower`. Numbers of the same form share one, and so do opaque tokens. */
  readonly hash: number;
  readonly kind: WordKind;
}

const UNSEEN = `${INVISIBLE}\\u00AD\\u200B-\\u200F\\u202A-\\u202E\\u2066-\\u2069\\uFEFF`;
const LETTER = '[\\p{L}\\p{N}]';
const RUN = `${LETTER}[\\p{L}\\p{N}\\p{M}${UNSEEN}]*`;
const APOSTROPHE = "['’´`]";
const TITLES = 'Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Gov|Sen|Rev|Lt|Col|Capt|Sgt|Inc|Ltd|Co|Corp|vs|etc|cf|approx';
const ENDINGS = 'com|org|net|edu|gov|io|html?|md|txt|pdf|docx?|json|[jt]s|py|png|jpe?g';

const TOKEN = new RegExp(
  [
    `(${OPAQUE}[${OPAQUE}${UNSEEN}]*|(?:https?://|www\\.)\\S*[\\w/]|[\\w.+-]{1,64}(?:@\\w[\\w.-]*\\w|\\.(?:${ENDINGS})\\b))`,
    `(\\d+(?:[.,:/]\\d+)+(?:-?${RUN})*|\\d+(?![\\p{L}\\p{N}]|-\\p{L}))`,
    `((?:[A-Za-z]\\.){2,}|(?:${TITLES}|[A-HJ-Z])\\.(?!\\.)|No\\.(?= ?\\d)|${APOSTROPHE}(?:s|re|ve|ll|d|m)(?!${LETTER})|` +
      `${RUN}(?:(?:[-‐‑&_]|${APOSTROPHE})[${UNSEEN}]*${RUN})*)`,
    `[.!?]+|-+|[^\\s\\p{M}${UNSEEN}]\\p{M}*`,
  ].join('|'),
  'gu',
);
const PLAIN = /^[!-&(-_a-~]*$/;
const CLITIC = new RegExp(`(?:n${APOSTROPHE}t|${APOSTROPHE}(?:s|re|ve|ll|d|m))$`, 'i');
const ALL_UNSEEN = new RegExp(`[${UNSEEN}]`, 'gu');
const IS_UNSEEN = new RegExp(`[${UNSEEN}]`, 'u');

/** Splits text into words, numbers and punctuation, each with its place in `text`. */
export function tokenise(text: string): Word[] {
  const words: Word[] = [];
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const written = match[0];
    const kind = match[3] ? 'word' : match[2] ? 'number' : match[1] ? 'opaque' : 'punctuation';
    if (PLAIN.test(written)) {
      words.push(makeWord(match.index, written.length, written, written.toLowerCase(), kind));
      continue;
    }
    const whole = withoutUnseenEnd(written);
    const clitic = kind === 'word' ? whole.search(CLITIC) : -1;
    if (clitic > 0) words.push(normalWord(match.index, withoutUnseenEnd(whole.slice(0, clitic)), kind));
    words.push(normalWord(match.index + Math.max(clitic, 0), whole.slice(Math.max(clitic, 0)), kind));
  }
  return words;
}

function withoutUnseenEnd(written: string): string {
  let end = written.length;
  while (end > 1 && IS_UNSEEN.test(written[end - 1])) end--;
  return written.slice(0, end);
}

function normalWord(start: number, written: string, kind: WordKind): Word {
  const text = written.replace(ALL_UNSEEN, '');
  const lower = text
    .replace(/[‘’´`]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐‑]/g, '-')
    .normalize('NFKC')
    .toLowerCase();
  return makeWord(start, written.length, text, lower, kind);
}

function makeWord(start: number, length: number, text: string, lower: string, kind: WordKind): Word {
  const form = kind === 'number' ? numberForm(lower) : kind === 'opaque' ? OPAQUE : lower;
  return { start, end: start + length, text, lower, hash: hashText(form), kind };
}

const numberForm = (digits: string): string => (digits === '1' ? digits : digits.replace(/\d/g, '0'));

export const isCapitalised = ({ text }: Word): boolean => text[0] !== text[0].toLowerCase();

/** Whether the word at `index` would have a capital whatever it was: it opens a sentence, a quotation or the like. */
export function isOpening(words: readonly Word[], index: number): boolean {
  if (index === 0) return true;
  const before = words[index - 1];
  return before.kind === 'punctuation' && `"'([:`.includes(before.lower);
}

/** Whether the word at `index` is a, an or the. The letter in `vitamin A` is not. */
export function isArticle(words: readonly Word[], index: number): boolean {
  const { text, lower } = words[index];
  if (text === 'A') return isOpening(words, index);
  return lower === 'the' || lower === 'a' || lower === 'an';
}

export const isQuote = ({ lower }: Word): boolean => lower === '"' || lower === "'";
