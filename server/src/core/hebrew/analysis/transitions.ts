import { memoised } from '../../caching';
import { combine, hashText } from '../../learning/hash';
import { agreementCode, categoryOf, type Tag } from '../lexicon/tag';
import type { Parse } from './parse';

/**
 * A hidden Markov model over the grammar of readings. A reading has a front, which the word before it meets, and a
 * back. The common ones are listed by their hashes, and all others count as the first.
 */
export interface TransitionData {
  readonly backs: Int32Array;
  readonly fronts: Int32Array;
  /** For each back and then front, the log of how many times more often they meet than chance would have it. */
  readonly attractions: Int8Array;
}

export const ATTRACTION_STEPS = 16;

export const NO_TRANSITIONS: TransitionData = {
  backs: new Int32Array(1),
  fronts: new Int32Array(1),
  attractions: new Int8Array(1),
};

const grammarOf = memoised((tag: Tag) => ({
  hash: hashText(categoryOf(tag) + agreementCode(tag)),
  isOpen: /NOUN|ADJ|PROPN|NUM|X/.test(tag.pos) || (tag.pos === 'VERB' && tag.binyan !== undefined),
}));

/** The hashes of a reading's two sides. A function word stands for itself, and any other for its grammar. */
export function sidesOf({ prefix, tag, lemma }: Parse): { front: number; back: number } {
  const { hash, isOpen } = grammarOf(tag);
  const word = isOpen ? hash : combine(hash, hashText(lemma));
  const back = 2 * Number(prefix.article === 'definite') + Number(prefix.preposition !== '');
  return { front: combine(word, prefix.id), back: combine(word, back) };
}

/** The readings of one word, as the model sees them. */
export interface States {
  /** How likely each is out of context. */
  readonly shares: readonly number[];
  /** Offsets into the table of attractions, which add up to a cell. */
  readonly fronts: readonly number[];
  readonly backs: readonly number[];
}

const FACTORS = Float64Array.from({ length: 256 }, (_, byte) => Math.exp(((byte << 24) >> 24) / ATTRACTION_STEPS));

/** Scales the numbers to add up to one, and gives what they added up to. */
function normalise(numbers: number[]): number {
  let total = 0;
  for (let i = 0; i < numbers.length; i++) total += numbers[i];
  for (let i = 0; i < numbers.length; i++) numbers[i] /= total;
  return total;
}

export class Transitions {
  private readonly backs: Map<number, number>;
  private readonly fronts: Map<number, number>;
  private readonly attractions: Int8Array;

  constructor({ backs, fronts, attractions }: TransitionData) {
    this.backs = new Map(Array.from(backs, (hash, i) => [hash, i * fronts.length]));
    this.fronts = new Map(Array.from(fronts, (hash, i) => [hash, i]));
    this.attractions = attractions;
  }

  statesOf(parses: readonly Parse[]): States {
    const shares = new Array<number>(parses.length);
    const fronts = new Array<number>(parses.length);
    const backs = new Array<number>(parses.length);
    for (let i = 0; i < parses.length; i++) {
      const { front, back } = sidesOf(parses[i]);
      shares[i] = Math.exp(parses[i].prior);
      fronts[i] = this.fronts.get(front) ?? 0;
      backs[i] = this.backs.get(back) ?? 0;
    }
    normalise(shares);
    return { shares, fronts, backs };
  }

  /** The log of how much likelier the words are in this order than at random, summed over their readings. */
  fluency(words: readonly States[]): number {
    let product = 1;
    let beliefs = words[0].shares;
    for (let at = 1; at < words.length; at++) {
      const next = this.forward(words[at - 1], beliefs, words[at]);
      product *= normalise(next);
      beliefs = next;
    }
    return Math.log(product);
  }

  /** How likely each reading of each word is in the whole sentence, by the forward-backward algorithm. */
  beliefs(words: readonly States[], edge: States): number[][] {
    const beliefs: number[][] = [];
    for (let at = 0; at < words.length; at++) {
      beliefs.push(this.forward(at > 0 ? words[at - 1] : edge, at > 0 ? beliefs[at - 1] : edge.shares, words[at]));
      normalise(beliefs[at]);
    }
    let later = edge.shares;
    for (let at = words.length - 1; at >= 0; at--) {
      // Nothing passes through a word that has one reading.
      if (words[at].shares.length === 1) {
        later = words[at].shares;
        continue;
      }
      const fits = this.backward(words[at], at + 1 < words.length ? words[at + 1] : edge, later);
      for (let i = 0; i < fits.length; i++) {
        beliefs[at][i] *= fits[i];
        fits[i] *= words[at].shares[i];
      }
      normalise(beliefs[at]);
      normalise(fits);
      later = fits;
    }
    return beliefs;
  }

  private forward({ backs }: States, beliefs: readonly number[], { fronts, shares }: States): number[] {
    const next = new Array<number>(fronts.length);
    for (let j = 0; j < fronts.length; j++) {
      let fit = 0;
      for (let i = 0; i < backs.length; i++) fit += beliefs[i] * FACTORS[this.attractions[backs[i] + fronts[j]] & 0xff];
      next[j] = fit * shares[j];
    }
    return next;
  }

  private backward({ backs }: States, { fronts }: States, later: readonly number[]): number[] {
    const fits = new Array<number>(backs.length);
    for (let i = 0; i < backs.length; i++) {
      let fit = 0;
      for (let j = 0; j < fronts.length; j++) fit += later[j] * FACTORS[this.attractions[backs[i] + fronts[j]] & 0xff];
      fits[i] = fit;
    }
    return fits;
  }
}
