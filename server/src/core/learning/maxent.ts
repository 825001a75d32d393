import { NO_ROW, rowOf, type FeatureTable } from './feature-table';

/** A row of `width` weights for each feature that has one. A weight is its stored value times `step`. */
export interface Layer {
  readonly table: FeatureTable;
  readonly width: number;
  readonly values: Int8Array | Float32Array;
  readonly step: number;
}

/**
 * A maximum-entropy classifier over hashed features. `direct` features weigh on the outcomes themselves. `hidden` ones
 * feed a layer of rectified units, which serve as further, learned features and carry over to phrases never seen.
 */
export interface MaxEnt {
  readonly direct: Layer;
  readonly hidden: Layer;
  /** For each hidden unit, its weight on each outcome. */
  readonly output: Float32Array;
}

/** An example's feature hashes or, once looked up, their rows. */
export interface Features {
  readonly direct: Int32Array;
  readonly hidden: Int32Array;
}

/** Replaces each feature by its row in the layer's table. */
export function findRows({ table }: Pick<Layer, 'table'>, features: Int32Array): void {
  for (let i = 0; i < features.length; i++) features[i] = rowOf(table, features[i]);
}

/** Computes outcomes' probabilities, in buffers that the next call overwrites. */
export class Predictor {
  readonly units: Float32Array;
  readonly probabilities: Float32Array;

  constructor(readonly model: MaxEnt) {
    this.units = new Float32Array(model.hidden.width);
    this.probabilities = new Float32Array(model.direct.width);
  }

  predict(rows: Features): Float32Array {
    const { units, probabilities: scores } = this;
    const { direct, hidden, output } = this.model;
    sumRows(direct, rows.direct, scores);
    sumRows(hidden, rows.hidden, units);
    for (let unit = 0; unit < units.length; unit++) {
      if (units[unit] <= 0) continue;
      for (let k = 0; k < scores.length; k++) scores[k] += units[unit] * output[unit * scores.length + k];
    }
    return softmax(scores);
  }
}

/** No example has more features of one kind. */
const MAX_FEATURES = 256;
const starts = new Int32Array(MAX_FEATURES);

function sumRows({ values, width, step }: Layer, rows: Int32Array, sums: Float32Array): void {
  let count = 0;
  for (let i = 0; i < rows.length; i++) if (rows[i] !== NO_ROW) starts[count++] = rows[i] * width;
  // Four columns at a time stay in registers, so a layer's width is a multiple of four.
  for (let column = 0; column < width; column += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let i = 0; i < count; i++) {
      const at = starts[i] + column;
      first += values[at];
      second += values[at + 1];
      third += values[at + 2];
      fourth += values[at + 3];
    }
    sums[column] = first * step;
    sums[column + 1] = second * step;
    sums[column + 2] = third * step;
    sums[column + 3] = fourth * step;
  }
}

function softmax(scores: Float32Array): Float32Array {
  let highest = -Infinity;
  for (let k = 0; k < scores.length; k++) highest = Math.max(highest, scores[k]);
  let total = 0;
  for (let k = 0; k < scores.length; k++) total += scores[k] = Math.exp(scores[k] - highest);
  for (let k = 0; k < scores.length; k++) scores[k] /= total;
  return scores;
}
