import type { Column } from './column';
import { bitOf, BLOCK, blockOf } from './numeric-space';

/** A value that one example in this many has keeps a bit set of its own, so a feature has no more sets than this. */
const COMMON = 64;

/** The examples that have each value of a symbolic feature. */
export class Holders {
  /** For each value, a bit set or else a list of slots. */
  private readonly holders: (Int32Array | number[])[];
  private readonly spare: Int32Array;

  /** `order` has the example in each slot. */
  constructor({ codes, totals }: Column, order: Int32Array) {
    const blocks = Math.ceil(order.length / BLOCK);
    this.spare = new Int32Array(blocks);
    this.holders = Array.from(totals, (total) => (total * COMMON >= order.length ? new Int32Array(blocks) : []));
    for (let slot = 0; slot < order.length; slot++) {
      const set = this.holders[codes[order[slot]]];
      if (Array.isArray(set)) set.push(slot);
      else set[blockOf(slot)] |= bitOf(slot);
    }
  }

  /** The bit set for a value's code, which is −1 for an unseen value. The next call may overwrite it. */
  of(code: number): Int32Array {
    const set = code < 0 ? [] : this.holders[code];
    if (!Array.isArray(set)) return set;
    this.spare.fill(0);
    for (const slot of set) this.spare[blockOf(slot)] |= bitOf(slot);
    return this.spare;
  }
}
