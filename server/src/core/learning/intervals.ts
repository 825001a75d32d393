import { accuracy, kappa, sum, type Confusion } from './metrics';
import { pick, seededRandom } from './random';

/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export interface Agreement {
  readonly accuracy: Estimate;
  readonly withinOne: Estimate;
  readonly linearKappa: Estimate;
  readonly quadraticKappa: Estimate;
  readonly confusion: Confusion;
}

const Z = 1.96;
const TAIL = 0.025;
const RESAMPLES = 1000;
const SEED = 1;

/** Wilson's interval for a share of so many trials. */
export function wilson(value: number, trials: number): Estimate {
  const pull = Z ** 2 / trials;
  const middle = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(value * (1 - value) * pull + pull ** 2 / 4) / (1 + pull);
  return { value, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}

/** How well predictions agree with the truth. The kappas' intervals are percentiles of a seeded bootstrap. */
export function agreementOf(matrix: Confusion): Agreement {
  const pairs = matrix.flatMap((row, truth) =>
    row.flatMap((count, predicted) => new Array<[number, number]>(count).fill([truth, predicted])),
  );
  const random = seededRandom(SEED);
  const resampled = Array.from({ length: RESAMPLES }, () => {
    const sample = matrix.map((row) => row.map(() => 0));
    for (let drawn = 0; drawn < pairs.length; drawn++) {
      const pair = pick(pairs, random);
      sample[pair[0]][pair[1]]++;
    }
    return sample;
  });
  const bootstrap = (weighting: 'linear' | 'quadratic'): Estimate => {
    const values = Float64Array.from(resampled, (sample) => kappa(sample, weighting)).sort();
    const tail = Math.floor(RESAMPLES * TAIL);
    return { value: kappa(matrix, weighting), low: values[tail], high: values[RESAMPLES - 1 - tail] };
  };
  const trials = sum(matrix.flat());
  return {
    accuracy: wilson(accuracy(matrix), trials),
    withinOne: wilson(accuracy(matrix, 1), trials),
    linearKappa: bootstrap('linear'),
    quadraticKappa: bootstrap('quadratic'),
    confusion: matrix,
  };
}
