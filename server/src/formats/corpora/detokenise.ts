import type { Span } from '../../core/text/span';

export interface Detokenised {
  readonly text: string;
  /** Where each token lies in `text`. */
  readonly spans: readonly Span[];
}

const JOINS_LEFT = /^(?:[.,;:!?%)\]}”]+|n['’]t|['’](?:s|re|ve|ll|d|m)?)$/i;
const JOINS_RIGHT = /^[([{$£€“]$/;

/** Writes an M2 sentence's tokens as a person would type them. */
export function detokenise(tokens: readonly string[]): Detokenised {
  const spans: Span[] = [];
  const openQuotes = new Set<string>();
  let text = '';
  let joinsNext = true;
  for (const [i, token] of tokens.entries()) {
    const previous = i > 0 ? tokens[i - 1] : '';
    const isQuote = token === '"' || (token === "'" && (openQuotes.has(token) || !previous.endsWith('s')));
    const opens = isQuote && !openQuotes.delete(token);
    if (opens) openQuotes.add(token);
    const hyphen = token === '-' && /\w$/.test(previous) && /^\w/.test(tokens.at(i + 1) ?? '');
    if (!joinsNext && !hyphen && !(isQuote ? !opens : JOINS_LEFT.test(token))) text += ' ';
    spans.push({ start: text.length, end: text.length + token.length });
    text += token;
    joinsNext = opens || hyphen || JOINS_RIGHT.test(token);
  }
  return { text, spans };
}

/** The place of the token that holds `offset`, or else of the next one. */
export const tokenAt = ({ spans }: Detokenised, offset: number): number =>
  spans.filter((span) => span.end <= offset).length;
