import { agreementOf, type Estimate } from '../../src/core/learning/intervals';
import { confusion, mean, sum } from '../../src/core/learning/metrics';
import { CEFR, type EnglishLevel } from '../../src/core/placement/english/estimate';
import { sampleOf } from '../../src/core/placement/english/sample';
import type { Rated } from './corpora';

/** Each value's rank, less the middle rank. Equal values share theirs. */
function centredRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2);
}

function rankCorrelation(one: readonly number[], other: readonly number[]): number {
  const [a, b] = [one, other].map(centredRanks);
  const product = (x: number[], y: number[]) => sum(x.map((rank, at) => rank * y[at]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

/** Hands out the true levels in order of length. This flatters length, which is told how many texts each level has. */
function byLength(lengths: readonly number[], truths: readonly number[]): number[] {
  const [sorted, levels] = [lengths, truths].map((values) => values.toSorted((a, b) => a - b));
  return lengths.map((length) => levels[sorted.indexOf(length)]);
}

const between = ({ value, low, high }: Estimate) => `${value.toFixed(3)} (${low.toFixed(2)} to ${high.toFixed(2)})`;

/** Prints how well the estimate, and text length, agree with ratings. A plus, as in B2+, is dropped. */
export function compareWithRatings(texts: readonly Rated[], levelOf: EnglishLevel): void {
  const isCefr = texts.some(({ level }) => CEFR.includes(level));
  const start = performance.now();
  const placed = texts.flatMap(({ answer, level }) => {
    const truth = isCefr ? CEFR.indexOf(level.slice(0, 2)) : Number(level);
    const estimate = truth >= 0 ? levelOf(answer.split('\n')) : null;
    return estimate ? { truth, level: CEFR.indexOf(estimate.label), words: sampleOf([answer], Infinity).length } : [];
  });
  const milliseconds = (performance.now() - start) / texts.length;
  const [truths, levels, lengths] = (['truth', 'level', 'words'] as const).map((name) =>
    placed.map((text) => text[name]),
  );
  const matrixOf = (predicted: readonly number[]) =>
    confusion(
      CEFR.length,
      truths.map((truth, at) => [truth, predicted[at]]),
    );
  const figuresOf = (predicted: readonly number[]) => {
    const { quadraticKappa, accuracy, withinOne } = agreementOf(matrixOf(predicted));
    const lead = (mean(predicted) - mean(truths)).toFixed(2);
    return {
      'quadratic kappa': between(quadraticKappa),
      accuracy: between(accuracy),
      'within one': between(withinOne),
      'levels too high': lead,
    };
  };

  const [ours, length] = [levels, lengths].map((values) => rankCorrelation(values, truths).toFixed(2));
  console.log(
    `${placed.length} of ${texts.length} texts have a rating and an estimate. Each took ${milliseconds.toFixed(1)} ms.`,
  );
  console.log(`Rank correlation: ${ours} for the estimate, and ${length} for length.`);
  if (!isCefr) return;
  console.table({ estimate: figuresOf(levels), length: figuresOf(byLength(lengths, truths)) });
  console.table(Object.fromEntries(matrixOf(levels).map((row, level) => [CEFR[level], row])));
}
