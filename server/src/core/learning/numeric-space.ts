import type { Column, Value } from './column';

/** The examples in one word of a bit set. */
export const BLOCK = 32;

export const blockOf = (slot: number): number => Math.floor(slot / BLOCK);
export const bitOf = (slot: number): number => 1 << (slot % BLOCK);

/**
 * The numeric features of a memory's examples. It gives each example a slot, such that those in one block lie close
 * together, and a block that is far from the query can be passed over whole.
 */
export class NumericSpace {
  /** The example in each slot. */
  readonly order: Int32Array;
  readonly width: number;
  private readonly features: readonly number[];
  /** Slot by slot. */
  private readonly cells: Float64Array;
  /** The box around each block. */
  private readonly lows: Float64Array;
  private readonly highs: Float64Array;
  private readonly weights: Float64Array;
  private readonly query: Float64Array;

  constructor(
    private readonly columns: readonly Column[],
    examples: number,
  ) {
    this.features = [...columns.keys()].filter((feature) => columns[feature].numeric);
    const numeric = this.features.map((feature) => columns[feature]);
    const width = (this.width = numeric.length);
    this.order = new Int32Array(examples).map((_, example) => example);
    if (width > 0) arrange(this.order, numeric, 0);
    else this.order = bySymbols(this.order, columns);

    const blocks = Math.ceil(examples / BLOCK);
    this.cells = new Float64Array(examples * width);
    this.lows = new Float64Array(blocks * width).fill(Infinity);
    this.highs = new Float64Array(blocks * width).fill(-Infinity);
    numeric.forEach(({ values, codes }, at) => {
      for (let slot = 0; slot < examples; slot++) {
        const value = (this.cells[slot * width + at] = Number(values[codes[this.order[slot]]]));
        const side = Math.floor(slot / BLOCK) * width + at;
        this.lows[side] = Math.min(this.lows[side], value);
        this.highs[side] = Math.max(this.highs[side], value);
      }
    });
    this.weights = new Float64Array(width);
    this.query = new Float64Array(width);
  }

  /** Sets the point from which distances are measured. */
  aim(vector: readonly Value[]): void {
    this.features.forEach((feature, at) => {
      this.query[at] = Number(vector[feature]);
      this.weights[at] = this.columns[feature].weight;
    });
  }

  distanceTo(slot: number): number {
    const { width, weights, query, cells } = this;
    let distance = 0;
    for (let at = 0; at < width; at++) distance += weights[at] * Math.abs(query[at] - cells[slot * width + at]);
    return distance;
  }

  /** No example of the block is nearer than this. */
  distanceToBlock(block: number): number {
    const { width, weights, query, lows, highs } = this;
    let distance = 0;
    for (let at = 0, side = block * width; at < width; at++, side++) {
      if (query[at] < lows[side]) distance += weights[at] * (lows[side] - query[at]);
      else if (query[at] > highs[side]) distance += weights[at] * (query[at] - highs[side]);
    }
    return distance;
  }
}

/** With no numbers, examples lie together if they agree in the heaviest features. It is a radix sort. */
function bySymbols(examples: Int32Array, columns: readonly Column[]): Int32Array {
  return columns
    .toSorted((a, b) => a.weight - b.weight)
    .reduce((order, { values, codes }) => {
      const starts = new Int32Array(values.length + 1);
      for (let at = 0; at < codes.length; at++) starts[codes[at] + 1]++;
      for (let code = 1; code < starts.length; code++) starts[code] += starts[code - 1];
      const sorted = new Int32Array(order.length);
      for (let at = 0; at < order.length; at++) sorted[starts[codes[order[at]]]++] = order[at];
      return sorted;
    }, examples);
}

/** Orders examples as the leaves of a k-d tree: they are halved by each feature in turn. */
function arrange(examples: Int32Array, columns: readonly Column[], depth: number): void {
  if (examples.length <= BLOCK) return;
  const { codes } = columns[depth % columns.length];
  examples.sort((a, b) => codes[a] - codes[b]);
  const half = BLOCK * Math.ceil(examples.length / BLOCK / 2);
  arrange(examples.subarray(0, half), columns, depth + 1);
  arrange(examples.subarray(half), columns, depth + 1);
}
