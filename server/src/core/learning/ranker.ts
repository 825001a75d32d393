import { seededRandom, shuffle } from './random';

/** One of several things to choose among. For a yes-or-no decision, let "no" be a candidate without features. */
export interface Candidate {
  /** The hashes of the features that hold (see `hash.ts`). */
  readonly features: readonly number[];
  /** A score from elsewhere, such as a log probability, which the learned weights add to. */
  readonly base?: number;
}

export interface Choice {
  readonly candidates: readonly Candidate[];
  /** The indices of the right candidates. There must be at least one. */
  readonly right: readonly number[];
}

/** A linear model over hashed features: fixed-point weights, as many as a power of two. It can be saved as it is. */
export type Ranker = Int16Array;

export interface RankerOptions {
  /** The model has 2 ** bits weights. */
  readonly bits: number;
  readonly epochs: number;
  readonly learningRate: number;
  /** How hard each update pulls the weights that it touches towards zero. */
  readonly decay: number;
  readonly seed: number;
}

const DEFAULTS: RankerOptions = { bits: 18, epochs: 8, learningRate: 0.1, decay: 0.001, seed: 1 };
const UNIT = 1024;
const LARGEST_WEIGHT = 0x7fff;
/** Keeps AdaGrad from taking a full step on a feature's first, tiny gradient. */
const INITIAL_SQUARES = 0.1;

function total(weights: Int16Array | Float32Array, features: readonly number[]): number {
  const mask = weights.length - 1;
  let result = 0;
  for (const feature of features) result += weights[feature & mask];
  return result;
}

export const score = (ranker: Ranker, { features, base = 0 }: Candidate): number =>
  base + total(ranker, features) / UNIT;

/** Turns scores into probabilities. */
export function softmax(scores: readonly number[]): number[] {
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const odds = scores.map((value) => Math.exp(value - top));
  const all = odds.reduce((a, b) => a + b, 0);
  return odds.map((value) => value / all);
}

/** How likely each candidate is to be the right one. */
export const probabilities = (ranker: Ranker, candidates: readonly Candidate[]): number[] =>
  softmax(candidates.map((candidate) => score(ranker, candidate)));

/** Maximises the probability of the right candidates, with AdaGrad. The same input gives the same model. */
export function trainRanker(choices: readonly Choice[], options: Partial<RankerOptions> = {}): Ranker {
  const { bits, epochs, learningRate, decay, seed } = { ...DEFAULTS, ...options };
  const weights = new Float32Array(2 ** bits);
  const squares = new Float32Array(weights.length).fill(INITIAL_SQUARES);
  const random = seededRandom(seed);
  const order = [...choices];

  function learn({ candidates, right }: Choice): void {
    const scores = candidates.map(({ features, base = 0 }) => base + total(weights, features));
    const errors = softmax(scores);
    softmax(right.map((index) => scores[index])).forEach((wanted, i) => (errors[right[i]] -= wanted));
    for (const [index, { features }] of candidates.entries()) {
      for (const feature of features) {
        const slot = feature & (weights.length - 1);
        const gradient = errors[index] + decay * weights[slot];
        squares[slot] += gradient ** 2;
        weights[slot] -= (learningRate * gradient) / Math.sqrt(squares[slot]);
      }
    }
  }

  for (let epoch = 0; epoch < epochs; epoch++) shuffle(order, random).forEach(learn);
  return Int16Array.from(weights, (weight) =>
    Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, Math.round(weight * UNIT))),
  );
}
