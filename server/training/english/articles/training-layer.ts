import { buildFeatureTable, NO_ROW, rowOf, type FeatureTable } from '../../../src/core/learning/feature-table';
import { findRows, type Features, type Layer } from '../../../src/core/learning/maxent';
import { quantise } from '../../../src/core/learning/quantise';
import { commonestFeatures } from './commonest';
import type { Examples } from './examples';

/** AdaGrad's first sum of squared gradients, which keeps the first steps of a rare feature short. */
export const DAMPING = 1;
/** Rows for each feature while there is no limit on size, so that nearly all find a seat. */
const ROWS_PER_FEATURE = 1.3;
/** Features offered for each row in pruning, so that nearly all rows are filled. */
const OFFERED_PER_ROW = 1.1;

/** A layer whose weights are being fitted. It turns its features in the examples into its own rows. */
export class TrainingLayer implements Layer {
  readonly step = 1;
  table: FeatureTable;
  values: Float32Array;
  private squares: Float32Array;
  private readonly features: Int32Array;

  constructor(
    private readonly examples: Examples,
    private readonly kind: keyof Features,
    readonly width: number,
    featureCount: number,
  ) {
    this.features = commonestFeatures(examples, kind, featureCount);
    this.table = buildFeatureTable(this.features, Math.ceil(this.features.length * ROWS_PER_FEATURE));
    this.values = new Float32Array(this.table.length * width);
    this.squares = new Float32Array(this.table.length).fill(DAMPING);
    for (let i = 0; i < examples.length; i++) findRows(this, examples.at(i)[kind]);
  }

  /** One step of AdaGrad, with one sum of squares for each row. */
  descend(rows: Int32Array, gradient: Float32Array, rate: number): void {
    const { values, squares, width } = this;
    const size = squaredSize(gradient);
    for (let i = 0; i < rows.length; i++) {
      if (rows[i] === NO_ROW) continue;
      squares[rows[i]] += size;
      const stride = rate / Math.sqrt(squares[rows[i]]);
      for (let k = 0, at = rows[i] * width; k < width; k += 4, at += 4) {
        values[at] -= stride * gradient[k];
        values[at + 1] -= stride * gradient[k + 1];
        values[at + 2] -= stride * gradient[k + 2];
        values[at + 3] -= stride * gradient[k + 3];
      }
    }
  }

  /** Keeps the features whose loss would cost most: those with large weights and large gradients. */
  prune(rowCount: number): void {
    if (this.table.length <= rowCount) return;
    const weightsOf = (row: number) => this.values.subarray(row * this.width, (row + 1) * this.width);
    const ranked = Array.from(this.features, (feature) => ({ feature, row: rowOf(this.table, feature) }))
      .filter(({ row }) => row !== NO_ROW)
      .map(({ feature, row }) => ({
        feature,
        row,
        worth: squaredSize(weightsOf(row)) * Math.sqrt(this.squares[row] - DAMPING),
      }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, Math.ceil(rowCount * OFFERED_PER_ROW));
    const table = buildFeatureTable(
      ranked.map(({ feature }) => feature),
      rowCount,
    );
    const values = new Float32Array(table.length * this.width);
    const squares = new Float32Array(table.length).fill(DAMPING);
    const moved = new Int32Array(this.table.length).fill(NO_ROW);
    for (const { feature, row } of ranked.toReversed()) {
      moved[row] = rowOf(table, feature);
      if (moved[row] === NO_ROW) continue;
      values.set(weightsOf(row), moved[row] * this.width);
      squares[moved[row]] = this.squares[row];
    }
    for (let i = 0; i < this.examples.length; i++) {
      const rows = this.examples.at(i)[this.kind];
      for (let k = 0; k < rows.length; k++) if (rows[k] !== NO_ROW) rows[k] = moved[rows[k]];
    }
    this.table = table;
    this.values = values;
    this.squares = squares;
  }

  inBytes(): Layer {
    const { bytes, step } = quantise(this.values);
    return { table: this.table, width: this.width, values: bytes, step };
  }
}

export function squaredSize(vector: Float32Array): number {
  let total = 0;
  for (let k = 0; k < vector.length; k++) total += vector[k] * vector[k];
  return total;
}
