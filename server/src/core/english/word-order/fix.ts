import { INVISIBLE } from '../../text/prose';
import { spanOver, type Edit, type Span } from '../../text/span';
import type { Token } from '../analyser';
import { indefiniteArticle } from '../articles/sound';
import { isProperNoun } from '../tags';
import { isArticle, isCapitalised, isOpening } from '../tokens';
import { isJoined, reordered, type Move } from './moves';

/** The marks that continue a block quote on a new line. They stay where they are. */
const LINE_PREFIX = new RegExp(`[\\r\\n][\\s${INVISIBLE}]*\\s`, 'g');

/** A word as it is written: `don't` is one, though it is two tokens. */
interface WrittenWord extends Span {
  readonly text: string;
  readonly head: Token;
  readonly isArticle: boolean;
}

/**
 * The edits that make a move. They replace word by word, so spaces and line breaks stay where they are.
 * Undefined if emphasis or other markup would end up on the wrong word.
 */
export function editsFor(text: string, tokens: readonly Token[], move: Move): Edit[] | undefined {
  const { start, end } = spanOver(tokens[move.start], tokens[move.end - 1]);
  if (text.slice(start, end).replace(LINE_PREFIX, '').includes(INVISIBLE)) return undefined;

  const words = tokens.map((_, i) => writtenWordAt(text, tokens, i));
  // The word before the move is taken in, since it may be an “a” that must become “an”.
  const from = Math.max(move.start - 1, 0);
  const [places, movedWords] = [words, reordered(words, move)].map((each) => each.slice(from, move.end).flat());
  const opener = isOpening(tokens, move.start) && isCapitalised(tokens[move.start]) ? words[move.start][0] : undefined;
  const following = tokens.at(move.end)?.text ?? '';

  return places.flatMap((place, i) => {
    const word = movedWords[i];
    let written = word.isArticle ? withSoundOf(movedWords.at(i + 1)?.text ?? following, word.text) : word.text;
    if (word === opener && !keepsCapital(word, movedWords)) written = written.toLowerCase();
    if (place === opener) written = written[0].toUpperCase() + written.slice(1);
    return written === place.text ? [] : [{ start: place.start, end: place.end, text: written }];
  });
}

/** The word that starts at a token, or none if the token is the second half of one. */
function writtenWordAt(text: string, tokens: readonly Token[], index: number): WrittenWord[] {
  if (isJoined(tokens, index)) return [];
  const span = spanOver(tokens[index], tokens[isJoined(tokens, index + 1) ? index + 1 : index]);
  return [
    { ...span, text: text.slice(span.start, span.end), head: tokens[index], isArticle: isArticle(tokens, index) },
  ];
}

const keepsCapital = ({ head, text }: WrittenWord, neighbours: readonly WrittenWord[]): boolean =>
  head.lower === 'i' ||
  isProperNoun(head.tag) ||
  /^.+\p{Lu}/u.test(text) ||
  neighbours.every((word) => word.text === word.text.toUpperCase());

/** Makes an “a” or “an” suit its new neighbour. Any other word comes back as it is. */
function withSoundOf(next: string, word: string): string {
  if (!/^an?$/i.test(word)) return word;
  const article = indefiniteArticle(next);
  if (article === 'either' || article === word.toLowerCase()) return word;
  return word[0] + (word[0] === 'A' && next === next.toUpperCase() ? article.toUpperCase() : article).slice(1);
}
