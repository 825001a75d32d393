import { INVISIBLE } from '../../text/prose';
import type { Span } from '../../text/span';
import { withoutPoints } from '../letters';

export interface Token extends Span {
  /** The token without vowel points or unseen marks, and with ASCII for geresh, gershayim and maqaf. */
  readonly text: string;
  /** The token as the source has it. */
  readonly source: string;
}

const UNSEEN = `${INVISIBLE}\\u00AD\\u200B-\\u200F\\u202A-\\u202E\\u2066-\\u2069\\uFEFF`;
const LETTER = '[א-ת\\u05F0-\\u05F2\\uFB1D\\uFB1F-\\uFB28\\uFB2A-\\uFB4F]';
const POINTED = `${LETTER}\\p{M}*`;
const GERESH = "['׳’`]";
const GERSHAYIM = `(?:["״”“]|${GERESH}{2})`;
/** Gershayim stand before an acronym's last letter, or before that and an ending. Elsewhere they open a quotation. */
const ACRONYM_END = `${GERSHAYIM}${POINTED}(?:י[םת]?|ות)?(?!${LETTER}|${GERSHAYIM})`;
const WORD = `${POINTED}(?:(?:[${UNSEEN}]+|${GERESH})?${POINTED})*(?:${ACRONYM_END})?`;
const NUMBER = '\\d+(?:[.,:/]\\d+)*';
const FOREIGN_LETTER = '[^\\P{L}\\p{Script=Hebrew}]';
const FOREIGN = `${FOREIGN_LETTER}(?:${FOREIGN_LETTER}|[\\p{M}\\d])*`;
const TOKEN = new RegExp(`${WORD}|${NUMBER}|${FOREIGN}|\\.{2,}|[^\\s${UNSEEN}]`, 'gu');

const PLAIN_TOKEN = /^(?:[א-ת]+|[.,?!])$/;
const [ALL_UNSEEN, ALL_GERSHAYIM, ALL_GERESH] = [`[${UNSEEN}]`, GERSHAYIM, GERESH].map((text) => new RegExp(text, 'g'));
const ONE_GERESH = new RegExp(`^${GERESH}$`);

export const isHebrewWord = (text: string): boolean => /^[א-ת]/.test(text);

/** A word as the lexicon spells it. */
export function normalised(word: string): string {
  if (PLAIN_TOKEN.test(word)) return word;
  const plain = withoutPoints(word.normalize('NFKD')).replace(ALL_UNSEEN, '');
  return plain.replace(ALL_GERSHAYIM, '"').replace(ALL_GERESH, "'").replace('־', '-');
}

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  let inSingleQuotes = false;
  for (const { 0: source, index } of text.matchAll(TOKEN)) {
    const last = tokens.at(-1);
    const end = index + source.length;
    if (source.length === 1 && ONE_GERESH.test(source)) {
      // A geresh ends an abbreviation or marks a foreign sound (וכו׳, סנדוויץ׳), unless it closes a quotation.
      if (!inSingleQuotes && last?.end === index && isHebrewWord(last.text)) {
        tokens[tokens.length - 1] = { start: last.start, end, text: last.text + "'", source: last.source + source };
        continue;
      }
      inSingleQuotes = !inSingleQuotes;
    }
    tokens.push({ start: index, end, text: normalised(source), source });
  }
  return tokens;
}

/** Text without full stops is cut after this many tokens, which keeps the work on it linear. */
const LONGEST_SENTENCE = 200;

export function sentences(text: string): Token[][] {
  const found: Token[][] = [[]];
  for (const token of tokenise(text)) {
    const sentence = found[found.length - 1];
    sentence.push(token);
    if (/^[.!?׃]/.test(token.text) || sentence.length === LONGEST_SENTENCE) found.push([]);
  }
  return found.filter((sentence) => sentence.length > 0);
}
