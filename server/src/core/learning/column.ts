export type Value = string | number;

/** For weighting, the distinct values of a numeric feature go into this many bins. */
const BINS = 20;

const TERMS = Float64Array.from({ length: 4096 }, (_, count) => (count > 0 ? count * Math.log2(count) : 0));

/** n log n: entropies are differences of sums of these. */
const term = (count: number) => (count < TERMS.length ? TERMS[count] : count * Math.log2(count));

/** A gain below this is a rounding error. */
const NO_GAIN = 1e-12;

/** One feature of a memory's examples: its values, and how often each goes with each class. */
export class Column {
  /** The distinct values. Numbers are in rising order. */
  readonly values: readonly Value[];
  /** For each example, the index of its value. */
  readonly codes: Int32Array;
  /** What a mismatch costs: the gain ratio, which for a numeric feature is divided by the range. Set by {@link weigh}. */
  weight = 0;
  private readonly codeOfValue = new Map<Value, number>();
  /** For each value, how many of the counted examples have it. */
  readonly totals: Int32Array;
  private readonly counts: Int32Array;

  /** At first no example is counted. */
  constructor(
    cells: readonly Value[],
    readonly numeric: boolean,
    private readonly classes: number,
  ) {
    // Numbers get their codes in rising order, and symbols as they come.
    const distinct = numeric ? [...new Set(cells)].sort((a, b) => Number(a) - Number(b)) : [];
    for (let code = 0; code < distinct.length; code++) this.codeOfValue.set(distinct[code], code);
    this.codes = new Int32Array(cells.length);
    for (let example = 0; example < cells.length; example++) {
      let code = this.codeOf(cells[example]);
      if (code < 0) this.codeOfValue.set(cells[example], (code = distinct.push(cells[example]) - 1));
      this.codes[example] = code;
    }
    this.values = distinct;
    this.totals = new Int32Array(distinct.length);
    this.counts = new Int32Array(distinct.length * classes);
  }

  /** The index of a value, or −1 if no example has it. */
  codeOf(value: Value): number {
    return this.codeOfValue.get(value) ?? -1;
  }

  count(example: number, label: number, change: 1 | -1): void {
    this.totals[this.codes[example]] += change;
    this.counts[this.codes[example] * this.classes + label] += change;
  }

  /** Works out {@link weight} from the examples that are counted, given how many of them each class has. */
  weigh(frequencies: Int32Array): void {
    const { totals, counts, classes } = this;
    const used: number[] = [];
    for (let code = 0; code < totals.length; code++) if (totals[code] > 0) used.push(code);
    const bins = this.numeric ? Math.min(BINS, used.length) : used.length;

    let examples = 0;
    let ofClasses = 0;
    let ofBins = 0;
    let ofCells = 0;
    for (const frequency of frequencies) {
      examples += frequency;
      ofClasses += term(frequency);
    }
    for (let bin = 0, start = 0; bin < bins; bin++) {
      const end = start + Math.floor(used.length / bins) + (bin < used.length % bins ? 1 : 0);
      let inBin = 0;
      for (let label = 0; label < classes; label++) {
        let inCell = 0;
        for (let at = start; at < end; at++) inCell += counts[used[at] * classes + label];
        ofCells += term(inCell);
        inBin += inCell;
      }
      ofBins += term(inBin);
      start = end;
    }
    const split = term(examples) - ofBins;
    const gain = split - ofClasses + ofCells;
    this.weight = bins > 1 && gain > NO_GAIN * examples ? gain / split : 0;
    if (this.numeric && this.weight > 0)
      this.weight /= Number(this.values[used[used.length - 1]]) - Number(this.values[used[0]]);
  }
}
