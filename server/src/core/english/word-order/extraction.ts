import { diffArrays } from 'diff';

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

/** The tokens that count as words, in lower case. A moved comma or a new capital is no change of word order. */
export const comparedWords = (tokens: readonly string[]): string[] =>
  tokens.filter((token) => /[\p{L}\p{N}]/u.test(token)).map((token) => token.toLowerCase());

/** A word that is deleted here and inserted much further on has seldom been moved: those are two corrections. */
const FURTHEST_MOVE = 5;

/** The runs of words that were deleted at one place and inserted nearby, with nothing else changed between. */
export function movedRuns(original: readonly string[], corrected: readonly string[]): string[] {
  const changes = diffArrays([...original], [...corrected]);
  return changes.slice(2).flatMap((second, i) => {
    const [first, passed] = [changes[i], changes[i + 1]];
    const run = first.value.join(' ');
    const isOpposite = (first.added && second.removed) || (first.removed && second.added);
    const isNear = !passed.added && !passed.removed && passed.count <= FURTHEST_MOVE;
    return isOpposite && isNear && run === second.value.join(' ') ? [run] : [];
  });
}
