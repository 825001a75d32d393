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

const AFTER_TAV = '\u05EB';

export const isHebrewWord = (text: string): boolean => text >= 'א' && text < AFTER_TAV;

/** A word as the lexicon spells it. */
export function normalised(word: string): string {
  if (PLAIN_TOKEN.test(word)) return word;
  const plain = withoutPoints(word.normalize('NFKD')).replace(ALL_UNSEEN, '');
  return plain.replace(ALL_GERSHAYIM, '"').replace(ALL_GERESH, "'").replace('־', '-');
}

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  let inSingleQuotes = false;
  // `matchAll` would copy the expression for each text.
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: source, index } = match;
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
  const tokens = tokenise(text);
  const found: Token[][] = [];
  for (let start = 0, end = 1; end <= tokens.length; end++) {
    const isLast = end === tokens.length || end - start === LONGEST_SENTENCE;
    if (!isLast && !'.!?׃'.includes(tokens[end - 1].text[0])) continue;
    found.push(tokens.slice(start, end));
    start = end;
  }
  return found;
}
