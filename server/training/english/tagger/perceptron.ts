import { bestLabel, LABEL_ROOM, slotOf, type Choose } from '../../../src/core/english/labeller';
import { quantise } from '../../../src/core/learning/quantise';
import type { Random } from '../../../src/core/learning/random';

/** The share of features hidden at each step, so that the weaker ones learn too. */
const DROPOUT = 0.15;

/** An averaged perceptron over hashed features. */
export class Perceptron {
  private readonly weights: Int32Array;
  /** Each weight's changes, times the step at which they were made. */
  private readonly timedChanges: Float64Array;
  private readonly hidden: Uint8Array;
  private steps = 1;
  private drawn = 0;

  constructor(bits: number, random: Random) {
    this.weights = new Int32Array(2 ** bits + LABEL_ROOM);
    this.timedChanges = new Float64Array(this.weights.length);
    this.hidden = Uint8Array.from({ length: 100_003 }, () => Number(random() < DROPOUT));
  }

  /** Chooses as the model would now, and learns from `truth` where it chose wrongly. */
  learning(truth: readonly number[]): Choose {
    return (features, labels, index) => {
      for (let i = 0; i < features.length; i++) if (this.hidden[this.drawn++ % this.hidden.length]) features[i] = 0;
      const guess = bestLabel(this.weights, features, labels);
      if (guess !== truth[index] && labels.includes(truth[index])) {
        this.change(features, truth[index], 1);
        this.change(features, guess, -1);
      }
      this.steps++;
      return guess;
    };
  }

  averaged(): Int8Array {
    return quantise(Float32Array.from(this.weights, (weight, i) => weight - this.timedChanges[i] / this.steps)).bytes;
  }

  private change(features: Int32Array, label: number, by: number): void {
    for (const feature of features) {
      if (feature === 0) continue;
      const slot = slotOf(feature, this.weights.length) + label;
      this.weights[slot] += by;
      this.timedChanges[slot] += by * this.steps;
    }
  }
}
