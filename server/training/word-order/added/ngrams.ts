import { combine } from '../../../src/core/learning/hash';

const EDGE = 1;
const NO_CONTEXT = 2;
const VOCABULARY = 200_000;
/** Witten and Bell's share for unseen n-grams is too small for text of another genre, so it is multiplied by this. */
const BACK_OFF = 3;

/** An n-gram language model over hashed symbols, with Witten-Bell smoothing. */
export class NgramModel {
  private readonly keys: Int32Array;
  private readonly counts: Uint32Array;
  /** For each context, how many different symbols follow it. */
  private readonly followers: Uint32Array;

  /** It has room for 2 ** `bits` n-grams. */
  constructor(
    readonly order: number,
    bits: number,
  ) {
    this.keys = new Int32Array(2 ** bits);
    this.counts = new Uint32Array(2 ** bits);
    this.followers = new Uint32Array(2 ** bits);
  }

  add(symbols: readonly number[]): void {
    for (let at = 0; at <= symbols.length; at++) {
      let context = NO_CONTEXT;
      for (let back = 1; back <= this.order; back++) {
        const isNew = this.counts[this.claim(~combine(context, symbolAt(symbols, at)))]++ === 0;
        const slot = this.claim(context);
        this.counts[slot]++;
        if (isNew) this.followers[slot]++;
        context = combine(context, symbolAt(symbols, at - back));
      }
    }
  }

  /** How often the `length` symbols that end at `at` were seen. */
  count(symbols: readonly number[], at: number, length: number): number {
    let context = NO_CONTEXT;
    for (let back = 1; back < length; back++) context = combine(context, symbolAt(symbols, at - back));
    return this.counts[this.slotOf(~combine(context, symbolAt(symbols, at)))];
  }

  /** The log probability of the symbols from `start` up to `end`, each given `order` - 1 before it. */
  logProbability(symbols: readonly number[], start: number, end: number, order = this.order): number {
    let total = 0;
    for (let at = start; at < end && at <= symbols.length; at++) {
      let probability = 1 / VOCABULARY;
      let context = NO_CONTEXT;
      for (let back = 1; back <= order; back++) {
        const slot = this.slotOf(context);
        if (this.counts[slot] === 0) break;
        const unseen = BACK_OFF * this.followers[slot];
        const seen = this.counts[this.slotOf(~combine(context, symbolAt(symbols, at)))];
        probability = (seen + unseen * probability) / (this.counts[slot] + unseen);
        context = combine(context, symbolAt(symbols, at - back));
      }
      total += Math.log(probability);
    }
    return total;
  }

  private slotOf(key: number): number {
    const mask = this.keys.length - 1;
    let slot = key & mask;
    while (this.counts[slot] !== 0 && this.keys[slot] !== key) slot = (slot + 1) & mask;
    return slot;
  }

  private claim(key: number): number {
    const slot = this.slotOf(key);
    this.keys[slot] = key;
    return slot;
  }
}

const symbolAt = (symbols: readonly number[], at: number): number =>
  at >= 0 && at < symbols.length ? symbols[at] : EDGE;
