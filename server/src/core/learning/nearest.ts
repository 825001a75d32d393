import type { Column, Value } from './column';
import { Holders } from './holders';
import { bitOf, BLOCK, blockOf, NumericSpace } from './numeric-space';

/** How many examples of each class lie within none of the nearest distances, within one, within two and so on. */
export type Neighbours = readonly (readonly number[])[];

/** Distances that agree to 12 decimals are one distance. */
const PRECISION = 1e12;

/** A set of examples by their slots, as the blocks of a bit set that are not zero: each block's index, and then its bits. */
type Examples = Int32Array;

/** A symbolic feature, with the examples that have each of its values. */
interface Symbols {
  readonly feature: number;
  readonly column: Column;
  readonly holders: Holders;
  /** The examples that have the query's value, as a bit set. */
  matching: Int32Array;
}

/**
 * Finds the examples nearest to a query. It parts them by whether they match in each symbolic feature, 32 at a time and
 * heaviest feature first, and drops a part as soon as it is too far away. Numbers are compared only in what is left.
 */
export class NearestSearch {
  private readonly symbols: Symbols[] = [];
  private readonly numbers: NumericSpace;
  private readonly slots: Int32Array;
  /** By slot. */
  private readonly labels: Int32Array;
  /** The part in hand at each depth. The first is every example that is present. */
  private readonly parts: Examples[];
  private wanted = 0;
  private distances = new Float64Array();
  private found: number[][] = [];
  /** No example further than this can be among the nearest. */
  private reach = Infinity;

  /** The columns must be counted and weighed. At first every example is present. */
  constructor(
    columns: readonly Column[],
    labels: Int32Array,
    private readonly classes: number,
  ) {
    this.numbers = new NumericSpace(columns, labels.length);
    const { order } = this.numbers;
    this.labels = order.map((example) => labels[example]);
    this.slots = new Int32Array(order.length);
    order.forEach((example, slot) => (this.slots[example] = slot));

    const blocks = Math.ceil(order.length / BLOCK);
    columns.forEach((column, feature) => {
      if (!column.numeric)
        this.symbols.push({ feature, column, holders: new Holders(column, order), matching: new Int32Array() });
    });
    this.parts = Array.from({ length: this.symbols.length + 1 }, () => new Int32Array(2 * blocks));
    for (let block = 0; block < blocks; block++) this.parts[0][2 * block] = block;
    for (let example = 0; example < order.length; example++) this.toggle(example);
    this.reorder();
  }

  has(example: number): boolean {
    const slot = this.slots[example];
    return (this.parts[0][2 * blockOf(slot) + 1] & bitOf(slot)) !== 0;
  }

  /** Makes an absent example present, or a present one absent. */
  toggle(example: number): void {
    const slot = this.slots[example];
    this.parts[0][2 * blockOf(slot) + 1] ^= bitOf(slot);
  }

  /** To be called when the columns' weights have changed. */
  reorder(): void {
    this.symbols.sort((a, b) => b.column.weight - a.column.weight);
  }

  nearest(vector: readonly Value[], distances: number): Neighbours {
    for (const symbol of this.symbols)
      symbol.matching = symbol.holders.of(symbol.column.codeOf(vector[symbol.feature]));
    this.numbers.aim(vector);
    this.wanted = distances;
    this.found = [];
    this.reach = Infinity;
    if (this.distances.length < distances) this.distances = new Float64Array(distances);
    this.descend(0, this.parts[0].length, 0);
    const within = [new Array<number>(this.classes).fill(0), ...this.found];
    for (let at = 2; at < within.length; at++)
      for (let label = 0; label < this.classes; label++) within[at][label] += within[at - 1][label];
    return within;
  }

  private descend(depth: number, size: number, distance: number): void {
    const part = this.parts[depth];
    if (depth === this.symbols.length) {
      this.gather(part, size, distance);
      return;
    }
    const { column, matching } = this.symbols[depth];
    const next = this.parts[depth + 1];
    const same = narrow(part, size, matching, 0, next);
    if (same > 0) this.descend(depth + 1, same, distance);
    if (distance + column.weight > this.reach) return;
    const others = narrow(part, size, matching, ~0, next);
    if (others > 0) this.descend(depth + 1, others, distance + column.weight);
  }

  private gather(part: Examples, size: number, symbolic: number): void {
    // The nearest block goes first, so that most of the others are out of reach.
    const first = this.reach === Infinity ? this.nearestBlock(part, size) : 0;
    for (let done = 0; done < size; done += 2) {
      const at = (first + done) % size;
      if (symbolic + this.numbers.distanceToBlock(part[at]) <= this.reach)
        this.gatherBlock(part[at], part[at + 1], symbolic);
    }
  }

  private nearestBlock(part: Examples, size: number): number {
    let nearest = 0;
    for (let at = 0, least = Infinity; at < size && least > 0; at += 2) {
      const distance = this.numbers.distanceToBlock(part[at]);
      if (distance >= least) continue;
      least = distance;
      nearest = at;
    }
    return nearest;
  }

  private gatherBlock(block: number, members: number, symbolic: number): void {
    const shared = this.numbers.width === 0 ? this.countsAt(symbolic) : undefined;
    for (let bits = members; bits !== 0; bits &= bits - 1) {
      const slot = BLOCK * block + 31 - Math.clz32(bits & -bits);
      const distance = symbolic + this.numbers.distanceTo(slot);
      if (distance <= this.reach) (shared ?? this.countsAt(distance))[this.labels[slot]]++;
    }
  }

  /** The counts for a distance within reach, which may push the furthest one out. */
  private countsAt(distance: number): number[] {
    const { distances, found, wanted } = this;
    const rounded = Math.round(distance * PRECISION);
    let at = found.length;
    while (at > 0 && distances[at - 1] > rounded) at--;
    if (at > 0 && distances[at - 1] === rounded) return found[at - 1];

    const counts = new Array<number>(this.classes).fill(0);
    for (let i = Math.min(found.length, wanted - 1); i > at; i--) {
      distances[i] = distances[i - 1];
      found[i] = found[i - 1];
    }
    if (at === wanted) return counts;
    distances[at] = rounded;
    found[at] = counts;
    if (found.length === wanted) this.reach = (distances[wanted - 1] + 0.5) / PRECISION;
    return counts;
  }
}

/** Writes to `into` those of a part's examples that are in `mask`, or with `flip` set those that are not. Gives their size. */
function narrow(part: Examples, size: number, mask: Int32Array, flip: number, into: Examples): number {
  let kept = 0;
  for (let at = 0; at < size; at += 2) {
    const bits = part[at + 1] & (mask[part[at]] ^ flip);
    if (bits === 0) continue;
    into[kept++] = part[at];
    into[kept++] = bits;
  }
  return kept;
}
