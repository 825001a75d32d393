import { diffArrays } from 'diff';
import type { Word } from '../tokens';

/** The paper's three sets of corrected sentences (Flanagan and Hirokawa, table 1). */
export const PAIR_KINDS = ['word order only', 'other only', 'both'] as const;

export type PairKind = (typeof PAIR_KINDS)[number];

/** The words that the shortest edit script inserts and deletes. A replaced word is one of each. */
export interface WordEdits {
  readonly inserted: readonly string[];
  readonly deleted: readonly string[];
}

export function wordEdits(original: readonly string[], corrected: readonly string[]): WordEdits {
  const changes = diffArrays([...original], [...corrected]);
  return {
    inserted: changes.flatMap(({ added, value }) => (added ? value : [])),
    deleted: changes.flatMap(({ removed, value }) => (removed ? value : [])),
  };
}

/**
 * Sorts a corrected sentence by the paper's equations. In the first, every edited word is inserted as often as it is
 * deleted. In the second, no word is both inserted and deleted. What meets neither has both kinds of error.
 */
export function kindOf({ inserted, deleted }: WordEdits): PairKind {
  const wasDeleted = new Set(deleted);
  if (!inserted.some((word) => wasDeleted.has(word))) return 'other only';
  return inserted.toSorted().join(' ') === deleted.toSorted().join(' ') ? 'word order only' : 'both';
}

export const isWord = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** The tokens that count as words, in lower case. A moved comma or a new capital is no change of word order. */
export const comparedWords = (tokens: readonly string[]): string[] =>
  tokens.filter(isWord).map((token) => token.toLowerCase());

/** A word that is deleted here and inserted much further on has seldom been moved: those are two corrections. */
const FURTHEST_MOVE = 5;

/** The same words, where the learner had them and where the correction has them. */
export interface MovedRun {
  readonly from: readonly Word[];
  readonly to: readonly Word[];
}

const spelling = (words: readonly Word[]): string => words.map(({ lower }) => lower).join(' ');

/** The runs of words that were deleted at one place and inserted nearby, with nothing else changed between. */
export function movedRuns(original: readonly Word[], corrected: readonly Word[]): MovedRun[] {
  const [before, after] = [original, corrected].map((words) => words.filter(({ lower }) => isWord(lower)));
  const changes = diffArrays(before, after, { comparator: (a, b) => a.lower === b.lower });
  return changes.slice(2).flatMap((second, i) => {
    const [first, passed] = [changes[i], changes[i + 1]];
    const [from, to] = first.removed ? [first, second] : [second, first];
    const isNear = !passed.added && !passed.removed && passed.count <= FURTHEST_MOVE;
    const isMoved = from.removed && to.added && isNear && spelling(from.value) === spelling(to.value);
    return isMoved ? [{ from: from.value, to: to.value }] : [];
  });
}
