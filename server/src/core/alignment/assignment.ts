// The token alignment of Dickinson, Kübler and Meyer (2012), section 4.2.
import { munkres } from 'munkres';
import { longestCommon } from './common';
import { editDistance, type EditCosts } from './letter-edits';

/** Formula 6. */
const WEIGHTS = { displacement: 0.05, levenshtein: 1, subsequence: 1, substring: 0.7 };

/** What it costs to align a word with nothing. */
const NULL_COST = 0.6;

/** The part of formula 4 that depends on the letters alone. */
export function letterCost(written: string, expected: string, costs: EditCosts): number {
  const { subsequence, substring } = longestCommon(written, expected);
  const weighted =
    WEIGHTS.levenshtein * editDistance(written, expected, costs) +
    WEIGHTS.subsequence * (expected.length - subsequence) +
    WEIGHTS.substring * (expected.length - substring);
  return weighted / (3 * expected.length);
}

/** The rest of formula 4, for words that stand `distance` places apart. */
export const displacementCost = (distance: number, expected: string): number =>
  (WEIGHTS.displacement * Math.abs(distance)) / (3 * expected.length);

export interface Assignment {
  readonly pairs: readonly (readonly [written: number, expected: number])[];
  readonly cost: number;
}

/** Formula 7: the cheapest way to give each of the `written` words one of the `expected` ones, or nothing. */
export function assign(
  written: readonly number[],
  expected: readonly number[],
  cost: (written: number, expected: number) => number,
): Assignment {
  // A pair saves two nulls, so a pair that gains nothing stands for two words left alone.
  const gains = written.map((i) => expected.map((j) => Math.min(cost(i, j) - 2 * NULL_COST, 0)));
  const chosen = gains.some((row) => row.some((gain) => gain < 0))
    ? munkres(gains).filter(([row, column]) => gains[row][column] < 0)
    : [];
  return {
    pairs: chosen.map(([row, column]) => [written[row], expected[column]]),
    cost: chosen.reduce(
      (total, [row, column]) => total + gains[row][column],
      NULL_COST * (written.length + expected.length),
    ),
  };
}
