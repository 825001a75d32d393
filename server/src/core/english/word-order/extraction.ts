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

/** The runs of words that were deleted at one place and inserted at another, with nothing else changed between. */
export function movedRuns(original: readonly string[], corrected: readonly string[]): string[][] {
  const changes = diffArrays([...original], [...corrected]);
  const edited = changes.filter(({ added, removed }) => added || removed);
  return edited
    .filter(
      (change, i) =>
        i > 0 && change.added !== edited[i - 1].added && change.value.join(' ') === edited[i - 1].value.join(' '),
    )
    .map(({ value }) => value);
}
