import { Column, type Value } from './column';
import { NearestSearch, type Neighbours } from './nearest';

export type Vector = readonly Value[];

export interface Example {
  readonly vector: Vector;
  /** The index of its class. */
  readonly label: number;
}

export interface Vote {
  readonly label: number;
  /** The neighbours of each class that decided it. */
  readonly counts: readonly number[];
}

/**
 * A memory-based learner with TiMBL's defaults: IB1, the overlap metric, gain-ratio weights and equal votes, where k
 * counts distances and not neighbours.
 */
export class Memory {
  private readonly columns: Column[];
  private readonly labels: Int32Array;
  private readonly frequencies: Int32Array;
  private readonly search: NearestSearch;
  private weighed = true;

  /** `numeric` says of each feature whether it is a number. Otherwise it is a symbol, even if written as a number. */
  constructor(examples: readonly Example[], numeric: readonly boolean[], classes: number) {
    const cells = (feature: number) => examples.map(({ vector }) => vector[feature]);
    this.columns = numeric.map((isNumber, feature) => new Column(cells(feature), isNumber, classes));
    this.labels = new Int32Array(examples.map(({ label }) => label));
    this.frequencies = new Int32Array(classes);
    for (const label of this.labels) this.frequencies[label]++;
    for (const column of this.columns) {
      for (let example = 0; example < examples.length; example++) column.count(example, this.labels[example], 1);
      column.weigh(this.frequencies);
    }
    this.search = new NearestSearch(this.columns, this.labels, classes);
  }

  /** While `work` runs, the memory is in every way one that never had these examples. They must be present. */
  without<T>(examples: readonly number[], work: () => T): T {
    this.count(examples, -1);
    try {
      return work();
    } finally {
      this.count(examples, 1);
    }
  }

  /** The vote for each of several values of k. An empty memory has no counts, and votes for class 0. */
  classify(vector: Vector, ks: readonly number[]): Vote[] {
    if (!this.weighed) {
      for (const column of this.columns) column.weigh(this.frequencies);
      this.search.reorder();
      this.weighed = true;
    }
    const largest = Math.max(...ks);
    const neighbours = this.search.nearest(vector, largest);
    // One more distance makes the search much longer, so it is sought only when a tie needs it.
    const wider = (k: number) => within(k < largest ? neighbours : this.search.nearest(vector, k + 1), k + 1);
    return ks.map((k) => this.vote(within(neighbours, k), () => wider(k)));
  }

  /** A tie is tried again with k + 1. If it stands, the commonest of the first leaders wins, and then the first seen. */
  private vote(counts: readonly number[], widen: () => readonly number[]): Vote {
    const tied = leaders(counts);
    if (tied.length === 1) return { label: tied[0], counts };
    const wider = widen();
    const widerLeaders = leaders(wider);
    if (widerLeaders.length === 1) return { label: widerLeaders[0], counts: wider };
    const commonest = leaders(tied.map((label) => this.frequencies[label])).map((at) => tied[at]);
    const first = this.labels.find((label, example) => commonest.includes(label) && this.search.has(example));
    return { label: first ?? 0, counts };
  }

  private count(examples: readonly number[], change: 1 | -1): void {
    for (const example of examples) {
      const label = this.labels[example];
      this.frequencies[label] += change;
      this.search.toggle(example);
      for (const column of this.columns) column.count(example, label, change);
      this.weighed = false;
    }
  }
}

const within = (neighbours: Neighbours, k: number) => neighbours[Math.min(k, neighbours.length - 1)];

/** The indices of the highest values. */
export function leaders(values: readonly number[]): number[] {
  let indices = [0];
  for (let at = 1; at < values.length; at++) {
    if (values[at] > values[indices[0]]) indices = [at];
    else if (values[at] === values[indices[0]]) indices.push(at);
  }
  return indices;
}
