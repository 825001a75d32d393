export interface NumericExample {
  readonly vector: readonly number[];
  readonly label: number;
}

/** A proportional-odds model: the odds of being above class c are e^(Σ weight × standardised feature − threshold c). */
export interface OrdinalModel {
  readonly means: readonly number[];
  readonly spreads: readonly number[];
  readonly weights: readonly number[];
  /** Rising, and one fewer than the classes. */
  readonly thresholds: readonly number[];
}

/** The prior variance of the log odds, shared among the features: the more there are, the more each is held back. */
const PRIOR_VARIANCE = 8;
/** Each class gets this much of an average example, so that even an empty class lies between its thresholds. */
const PSEUDO_EXAMPLE = 0.1;
const MOST_STEPS = 60;
const SETTLED = 1e-3;
const NO_SPREAD = 1e-9;

const logistic = (odds: number) => 1 / (1 + Math.exp(-odds));

const standardised = (value: number, mean: number, spread: number) =>
  Number.isNaN(value) ? 0 : (value - mean) / spread;

/** How far each feature moves the log odds from those of an average example. NaN is a missing value, and counts as average. */
export const contributions = ({ means, spreads, weights }: OrdinalModel, vector: readonly number[]): number[] =>
  weights.map((weight, at) => weight * standardised(vector[at], means[at], spreads[at]));

export function classProbabilities(model: OrdinalModel, vector: readonly number[]): number[] {
  const odds = contributions(model, vector).reduce((total, part) => total + part, 0);
  const atMost = [0, ...model.thresholds.map((threshold) => logistic(threshold - odds)), 1];
  return atMost.slice(1).map((share, label) => share - atMost[label]);
}

/** Fits by Newton's method. The optimum is unique, so starting from a `similar` model only saves time. */
export function fitOrdinal(examples: readonly NumericExample[], classes: number, similar?: OrdinalModel): OrdinalModel {
  const width = examples[0].vector.length;
  const { means, spreads, cells } = standardise(examples, width, classes);
  const labels = new Int32Array([...examples.map(({ label }) => label), ...Array<number>(classes).keys()]);
  const data = { cells, labels, width, real: examples.length };

  const evenThresholds = Array.from({ length: classes - 1 }, (_, at) => at + 1 - classes / 2);
  let point = new Float64Array(width + classes - 1);
  point.set(similar?.weights ?? []);
  point.set(similar?.thresholds ?? evenThresholds, width);
  let loss = lossAt(point, data);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    let step = newtonStep(point, data);
    const moved = () => point.map((value, at) => value - step[at]);
    const isSettled = () => step.every((change) => !(Math.abs(change) > SETTLED));
    let reached = lossAt(moved(), data);
    while (reached > loss && !isSettled()) {
      step = step.map((change) => change / 2);
      reached = lossAt(moved(), data);
    }
    if (reached <= loss) [point, loss] = [moved(), reached];
    if (isSettled()) break;
  }
  return { means, spreads, weights: [...point.subarray(0, width)], thresholds: [...point.subarray(width)] };
}

/** The standardised examples row by row, followed by a row of zeros for each class. */
function standardise(examples: readonly NumericExample[], width: number, classes: number) {
  const cells = new Float64Array((examples.length + classes) * width);
  const [means, spreads]: number[][] = [[], []];
  for (let at = 0; at < width; at++) {
    let [known, total, squares] = [0, 0, 0];
    for (const { vector } of examples) {
      if (Number.isNaN(vector[at])) continue;
      known++;
      total += vector[at];
    }
    const mean = total / Math.max(1, known);
    for (const { vector } of examples) squares += standardised(vector[at], mean, 1) ** 2;
    const deviation = Math.sqrt(squares / Math.max(1, known));
    const spread = deviation > NO_SPREAD ? deviation : 1;
    for (let row = 0; row < examples.length; row++)
      cells[row * width + at] = standardised(examples[row].vector[at], mean, spread);
    means.push(mean);
    spreads.push(spread);
  }
  return { means, spreads, cells };
}

interface Data {
  readonly cells: Float64Array;
  readonly labels: Int32Array;
  readonly width: number;
  /** The rows after these are pseudo-examples. */
  readonly real: number;
}

/** A point is the weights and then the thresholds. This is the probability that a row is in class `label` or below. */
function atMost(point: Float64Array, width: number, odds: number, label: number): number {
  if (label < 0) return 0;
  return width + label < point.length ? logistic(point[width + label] - odds) : 1;
}

function oddsOf(point: Float64Array, { cells, width }: Data, row: number): number {
  let odds = 0;
  for (let at = 0; at < width; at++) odds += point[at] * cells[row * width + at];
  return odds;
}

/** Infinite where the thresholds are out of order. */
function lossAt(point: Float64Array, data: Data): number {
  const { labels, width, real } = data;
  let loss = 0;
  for (let at = 0; at < width; at++) loss += (point[at] ** 2 * width) / PRIOR_VARIANCE / 2;
  for (let row = 0; row < labels.length; row++) {
    const odds = oddsOf(point, data, row);
    const likelihood = atMost(point, width, odds, labels[row]) - atMost(point, width, odds, labels[row] - 1);
    if (!(likelihood > 0)) return Infinity;
    loss -= (row < real ? 1 : PSEUDO_EXAMPLE) * Math.log(likelihood);
  }
  return loss;
}

function newtonStep(point: Float64Array, data: Data): Float64Array {
  const { cells, labels, width, real } = data;
  const size = point.length;
  const gradient = point.map((value, at) => (at < width ? (value * width) / PRIOR_VARIANCE : 0));
  const hessian = new Float64Array(size * size);
  for (let at = 0; at < width; at++) hessian[at * size + at] = width / PRIOR_VARIANCE;

  for (let row = 0; row < labels.length; row++) {
    const share = row < real ? 1 : PSEUDO_EXAMPLE;
    const odds = oddsOf(point, data, row);
    const high = atMost(point, width, odds, labels[row]);
    const low = atMost(point, width, odds, labels[row] - 1);
    // The derivatives of the log likelihood by the row's upper and lower thresholds.
    const up = (high * (1 - high)) / (high - low);
    const down = (low * (1 - low)) / (high - low);
    const upUp = share * up * (up - 1 + 2 * high);
    const downDown = share * down * (down + 1 - 2 * low);
    const upDown = -share * up * down;

    const upper = width + labels[row];
    const lower = upper - 1;
    const first = row * width;
    for (let i = 0; i < width; i++) {
      const cell = cells[first + i];
      gradient[i] += share * (up - down) * cell;
      const scaled = (upUp + downDown + 2 * upDown) * cell;
      for (let j = 0; j <= i; j++) hessian[i * size + j] += scaled * cells[first + j];
      if (upper < size) hessian[upper * size + i] -= (upUp + upDown) * cell;
      if (lower >= width) hessian[lower * size + i] -= (downDown + upDown) * cell;
    }
    if (upper < size) {
      gradient[upper] -= share * up;
      hessian[upper * size + upper] += upUp;
    }
    if (lower >= width) {
      gradient[lower] += share * down;
      hessian[lower * size + lower] += downDown;
      if (upper < size) hessian[upper * size + lower] += upDown;
    }
  }
  return solve(hessian, gradient);
}

/** Solves a positive-definite system, given by its lower triangle, by Cholesky's method. Both arguments are overwritten. */
function solve(matrix: Float64Array, values: Float64Array<ArrayBuffer>): Float64Array<ArrayBuffer> {
  const size = values.length;
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i * size + j];
      for (let k = 0; k < j; k++) rest -= matrix[i * size + k] * matrix[j * size + k];
      matrix[i * size + j] = i === j ? Math.sqrt(rest) : rest / matrix[j * size + j];
    }
    for (let k = 0; k < i; k++) values[i] -= matrix[i * size + k] * values[k];
    values[i] /= matrix[i * size + i];
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) values[i] -= matrix[k * size + i] * values[k];
    values[i] /= matrix[i * size + i];
  }
  return values;
}
