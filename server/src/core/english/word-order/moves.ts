import type { Token } from '../analyser';
import type { Word } from '../tokens';
import { PATTERNS, type Pattern } from './patterns';
import { either, lookingAt, NOTHING, sequence, zeroWidth, type Part } from './patterns/shapes';

/** Two blocks of a sentence's tokens that change places. Each end is exclusive. */
export interface Move {
  readonly pattern: Pattern;
  readonly start: number;
  readonly firstEnd: number;
  readonly secondStart: number;
  readonly end: number;
}

interface Finder {
  /** The words and tags that the left block can start with. */
  readonly openers: readonly string[];
  /** Adds the moves that start at a token. */
  readonly find: (tokens: readonly Token[], start: number, moves: Move[]) => void;
}

/** Finds every way to read `left`, then `right`, in the pattern's context. */
function finder(pattern: Pattern, left: Part, right: Part, unless: readonly Part[] = []): Finder {
  const { before = NOTHING, between = NOTHING, after = NOTHING, question = false } = pattern;
  const fitsBefore = lookingAt(before, -1);
  const fitsAfter = lookingAt(after, 1);
  const isException = lookingAt(either(...unless), 1);
  const place = { start: 0, firstEnd: 0, secondStart: 0 };
  let found: Move[] = [];
  const mark = (name: keyof typeof place) =>
    zeroWidth((next) => (tokens, at) => {
      place[name] = at;
      next(tokens, at);
    });
  const blocks = sequence(left, mark('firstEnd'), between, mark('secondStart'), right);
  const match = blocks.compile((tokens, end) => {
    if (fitsAfter(tokens, end) && !isException(tokens, place.start)) found.push({ pattern, ...place, end });
  }, 1);
  return {
    openers: blocks.openers([]),
    find(tokens, start, moves) {
      if ((question && !isQuestion(tokens)) || !fitsBefore(tokens, start - 1)) return;
      found = moves;
      place.start = start;
      match(tokens, start);
    },
  };
}

/** Tries at each token only the finders that can start there. */
function search(finders: readonly Finder[]): (tokens: readonly Token[]) => Move[] {
  const byOpener = new Map<string, Finder[]>();
  for (const each of finders) {
    for (const opener of each.openers) byOpener.set(opener, [...(byOpener.get(opener) ?? []), each]);
  }
  return (tokens) => {
    const moves: Move[] = [];
    tokens.forEach(({ tag, lower }, start) => {
      const byTag = byOpener.get(tag) ?? [];
      for (const each of byTag) each.find(tokens, start, moves);
      for (const each of byOpener.get(lower) ?? []) if (!byTag.includes(each)) each.find(tokens, start, moves);
    });
    return moves.filter((move) => isMovable(tokens, move));
  };
}

/** The moves that might mend a sentence. */
export const proposeMoves = search(
  PATTERNS.map((pattern) => finder(pattern, pattern.first, pattern.second, pattern.unless)),
);

/** The moves that would put a learner's mistake into a correct sentence: each pattern, read the other way round. */
export const proposeMistakes = search(PATTERNS.map((pattern) => finder(pattern, pattern.second, pattern.first)));

export const isQuestion = (tokens: readonly Word[]): boolean => tokens.at(-1)?.lower.endsWith('?') === true;

/** Whether the token is the second half of a word, as in `do|n't`, `can|not` and `I|'m`. */
export const isJoined = (tokens: readonly Word[], index: number): boolean =>
  index > 0 &&
  index < tokens.length &&
  tokens[index - 1].end === tokens[index].start &&
  tokens[index - 1].kind === 'word' &&
  tokens[index].kind === 'word';

/** The tagger takes these for nouns, adjectives or main verbs. */
const LACKS_APOSTROPHE = /^(?:(?:ca|wo|do|does|did|is|are|was)nt|(?:there|that|what)s|im|ive)$/;

/**
 * A move changes something, splits no word or pair (“he/she”), neither holds nor touches anything that is not prose or
 * lacks its apostrophe, and does not take away the stop of a sentence that ends in “U.S.”.
 */
function isMovable(tokens: readonly Token[], move: Move): boolean {
  const { start, firstEnd, secondStart, end } = move;
  return (
    reordered(tokens, move).some(({ lower }, i) => lower !== tokens[i].lower) &&
    ![start, firstEnd, secondStart, end].some((edge) => isJoined(tokens, edge)) &&
    tokens.slice(start, end).every(({ kind }) => kind !== 'punctuation') &&
    !(end === tokens.length && tokens[end - 1].text.endsWith('.')) &&
    tokens
      .slice(Math.max(start - 1, 0), end + 1)
      .every(({ kind, lower }) => kind !== 'opaque' && lower !== '/' && !LACKS_APOSTROPHE.test(lower))
  );
}

/** The items, one for each token of the sentence, in their order after the move. */
export const reordered = <T>(items: readonly T[], { start, firstEnd, secondStart, end }: Move): T[] => [
  ...items.slice(0, start),
  ...items.slice(secondStart, end),
  ...items.slice(firstEnd, secondStart),
  ...items.slice(start, firstEnd),
  ...items.slice(end),
];

/** Whether a corrected sentence has the move's words in their new order. */
export function isMadeIn(corrected: readonly Word[], tokens: readonly Word[], move: Move): boolean {
  const phrase = (words: readonly Word[]) => ` ${words.map(({ lower }) => lower).join(' ')} `;
  return phrase(corrected).includes(phrase(reordered(tokens, move).slice(move.start, move.end)));
}

/** The block that the learner is told to move, and the block that it moves past. */
export function blocksOf(tokens: readonly Token[], move: Move): [mover: Token[], neighbour: Token[]] {
  const [first, second] = [tokens.slice(move.start, move.firstEnd), tokens.slice(move.secondStart, move.end)];
  return move.pattern.moves === 'first' ? [first, second] : [second, first];
}

/** Groups moves that overlap. At most one of a group can be right. */
export function rivalGroups(moves: readonly Move[]): Move[][] {
  const groups: Move[][] = [];
  let reach = 0;
  for (const move of moves.toSorted((a, b) => a.start - b.start)) {
    if (move.start >= reach) groups.push([]);
    groups[groups.length - 1].push(move);
    reach = Math.max(reach, move.end);
  }
  return groups;
}
