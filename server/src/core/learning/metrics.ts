/** Counts by true class (row) and predicted class (column). */
export type Confusion = readonly (readonly number[])[];

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** The F measure. A `beta` below 1 favours precision. */
export function fScore(precision: number, recall: number, beta = 1): number {
  const denominator = beta ** 2 * precision + recall;
  return denominator > 0 ? ((1 + beta ** 2) * precision * recall) / denominator : 0;
}

export function confusion(classes: number, pairs: Iterable<readonly [truth: number, predicted: number]>): Confusion {
  const matrix = Array.from({ length: classes }, () => new Array<number>(classes).fill(0));
  for (const [truth, predicted] of pairs) matrix[truth][predicted]++;
  return matrix;
}

/** The share of predictions at most `tolerance` classes from the truth. */
export function accuracy(matrix: Confusion, tolerance = 0): number {
  const near = matrix.flatMap((row, truth) => row.filter((_, predicted) => Math.abs(truth - predicted) <= tolerance));
  return sum(near) / sum(matrix.flat());
}

const DISAGREEMENT = {
  plain: (gap: number) => Math.min(gap, 1),
  linear: (gap: number) => gap,
  quadratic: (gap: number) => gap ** 2,
};

/** Cohen's kappa. It is 0 where chance leaves no room for disagreement. */
export function kappa(matrix: Confusion, weighting: keyof typeof DISAGREEMENT = 'plain'): number {
  const [rows, columns] = [matrix.map(sum), matrix.map(() => 0)];
  for (const row of matrix) for (let column = 0; column < row.length; column++) columns[column] += row[column];
  const [total, disagreement] = [sum(rows), DISAGREEMENT[weighting]];
  let observed = 0;
  let expected = 0;
  for (let truth = 0; truth < matrix.length; truth++) {
    for (let predicted = 0; predicted < matrix.length; predicted++) {
      const weight = disagreement(Math.abs(truth - predicted));
      observed += weight * matrix[truth][predicted];
      expected += (weight * rows[truth] * columns[predicted]) / total;
    }
  }
  return expected > 0 ? 1 - observed / expected : 0;
}
