import { seededRandom, shuffle } from './random';

/** A vector of ones and zeros: the distinct numbers of the features that hold. */
export type Features = readonly number[];

export interface Labelled {
  readonly features: Features;
  readonly positive: boolean;
}

export interface Svm {
  readonly weights: Float64Array;
  readonly bias: number;
}

export interface SvmOptions {
  /** The cost of a margin violation. The default is SVMlight's: one over the mean squared length of an example. */
  readonly cost?: number;
  /** Training stops when the projected gradients lie within a range this wide. The default is LIBLINEAR's. */
  readonly tolerance?: number;
}

const MAX_EPOCHS = 2000;
const SEED = 1;

/** Positive for the positive class. */
export function margin({ weights, bias }: Svm, features: Features): number {
  let total = bias;
  for (const feature of features) total += weights[feature];
  return total;
}

/**
 * Trains a linear SVM with hinge loss on features numbered below `size`, by dual coordinate descent (Hsieh and others,
 * 2008). The bias is the weight of a constant feature, so this solves the problem of `liblinear-train -s 3 -B 1`.
 */
export function trainSvm(examples: readonly Labelled[], size: number, options: SvmOptions = {}): Svm {
  const squaredLength = ({ features }: Labelled) => features.length + 1;
  const meanSquaredLength = examples.reduce((total, example) => total + squaredLength(example), 0) / examples.length;
  const { cost = 1 / meanSquaredLength, tolerance = 0.1 } = options;
  const svm = { weights: new Float64Array(size), bias: 0 };
  const duals = new Float64Array(examples.length);
  const order = [...examples.keys()];
  const random = seededRandom(SEED);

  for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
    let [lowest, highest] = [0, 0];
    for (const i of shuffle(order, random)) {
      const { features, positive } = examples[i];
      const sign = positive ? 1 : -1;
      const gradient = sign * margin(svm, features) - 1;
      const dual = Math.min(Math.max(duals[i] - gradient / squaredLength(examples[i]), 0), cost);
      if (dual === duals[i]) continue;
      lowest = Math.min(lowest, gradient);
      highest = Math.max(highest, gradient);
      const step = sign * (dual - duals[i]);
      duals[i] = dual;
      svm.bias += step;
      for (const feature of features) svm.weights[feature] += step;
    }
    if (highest - lowest <= tolerance) break;
  }
  return svm;
}

/** The features of positive and of negative weight, strongest first. */
export type Ranking = Record<'positive' | 'negative', readonly number[]>;

export function rankFeatures({ weights }: Svm): Ranking {
  const strongest = (sign: number) =>
    [...weights.keys()]
      .filter((feature) => sign * weights[feature] > 0)
      .sort((a, b) => sign * (weights[b] - weights[a]));
  return { positive: strongest(1), negative: strongest(-1) };
}

/** The examples with only those features that are among the `count` top positive or top negative ones. */
export function withTopFeatures(examples: readonly Labelled[], ranking: Ranking, count: number): Labelled[] {
  const kept = new Set([...ranking.positive.slice(0, count), ...ranking.negative.slice(0, count)]);
  return examples.map(({ features, positive }) => ({ features: features.filter((each) => kept.has(each)), positive }));
}
