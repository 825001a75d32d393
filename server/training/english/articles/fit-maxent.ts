import { Predictor, type MaxEnt } from '../../../src/core/learning/maxent';
import { shuffle, type Random } from '../../../src/core/learning/random';
import type { Examples } from './examples';
import { DAMPING, squaredSize, TrainingLayer } from './training-layer';

export interface Shape {
  /** A multiple of four, like `hiddenUnits`. */
  readonly outcomes: number;
  readonly hiddenUnits: number;
  readonly directRows: number;
  readonly hiddenRows: number;
  readonly epochs: number;
  /** Scales the length of every step. */
  readonly pace: number;
}

const DIRECT_RATE = 0.12;
const HIDDEN_RATE = 0.3;
const OUTPUT_RATE = 0.01;
const INITIAL_HIDDEN = 0.05;
const INITIAL_OUTPUT = 0.2;
/** The first epoch tries this many features for each row, and the best of them are kept. */
const CANDIDATES_PER_ROW = 5;

/** Fits a classifier by stochastic gradient descent. It uses the examples up: their features become rows. */
export function fitMaxEnt(examples: Examples, shape: Shape, random: Random): MaxEnt {
  const direct = new TrainingLayer(examples, 'direct', shape.outcomes, CANDIDATES_PER_ROW * shape.directRows);
  const hidden = new TrainingLayer(examples, 'hidden', shape.hiddenUnits, CANDIDATES_PER_ROW * shape.hiddenRows);
  const noise = (spread: number) => (2 * random() - 1) * spread;
  hidden.values = hidden.values.map(() => noise(INITIAL_HIDDEN));
  const output = Float32Array.from({ length: shape.hiddenUnits * shape.outcomes }, () => noise(INITIAL_OUTPUT));
  const outputSquares = new Float32Array(shape.hiddenUnits).fill(DAMPING);
  const unitErrors = new Float32Array(shape.hiddenUnits);
  const predictor = new Predictor({ direct, hidden, output });

  const learn = (index: number, pace: number): void => {
    const example = examples.at(index);
    const errors = predictor.predict(example);
    errors[example.outcome] -= 1;
    const errorSize = squaredSize(errors);
    for (let unit = 0; unit < unitErrors.length; unit++) {
      const activity = predictor.units[unit];
      unitErrors[unit] = 0;
      if (activity <= 0) continue;
      // Every example moves the output weights, so their steps shrink more slowly than AdaGrad's would.
      outputSquares[unit] += activity * activity * errorSize;
      const stride = (pace * OUTPUT_RATE * activity) / Math.sqrt(Math.sqrt(outputSquares[unit]));
      for (let k = 0, at = unit * errors.length; k < errors.length; k++, at++) {
        unitErrors[unit] += errors[k] * output[at];
        output[at] -= stride * errors[k];
      }
    }
    direct.descend(example.direct, errors, pace * DIRECT_RATE);
    hidden.descend(example.hidden, unitErrors, pace * HIDDEN_RATE);
  };

  const order = Int32Array.from({ length: examples.length }, (_, i) => i);
  for (let epoch = 0; epoch < shape.epochs; epoch++) {
    // The steps shrink to nothing over the last epoch, which settles the weights.
    const settles = epoch === shape.epochs - 1;
    shuffle(order, random).forEach((index, done) => learn(index, shape.pace * (settles ? 1 - done / order.length : 1)));
    if (epoch > 0) continue;
    direct.prune(shape.directRows);
    hidden.prune(shape.hiddenRows);
  }
  return { direct: direct.inBytes(), hidden: hidden.inBytes(), output };
}
