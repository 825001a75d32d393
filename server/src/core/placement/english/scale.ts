import { sum } from '../../learning/metrics';
import type { Sample } from './sample';

/** What is measured in a sample, in units that mean the same in any language. */
export interface Measures {
  /** Mistakes for each word, from 0 for none to 1 for as many as intermediate learners make. */
  readonly mistakes: number;
  /** How advanced the words are, from 0 for a beginner's to 1 for those of the best writers. */
  readonly vocabulary: number;
  readonly wordsInSentence: number;
  /** How many different words are spelled rightly. */
  readonly range: number;
}

export const wordsInSentence = ({ length, sentences }: Sample): number => length / sentences.length;

/** The measures as they are weighed. Only the last grows with a text's length. */
export const vectorOf = ({ mistakes, vocabulary, wordsInSentence, range }: Measures): number[] => [
  Math.log1p(mistakes),
  vocabulary,
  Math.log(wordsInSentence),
  Math.log1p(range),
];

/** Turns measures into a level, counted from 0 for A1. */
export interface Scale {
  readonly weights: readonly number[];
  readonly intercept: number;
  /** The quality of intermediate learners' writing, and what each step above it adds besides its weight. */
  readonly middle: number;
  readonly stretch: number;
}

/** A text's weighed measures in all, and its quality, which is their part that does not depend on length. */
export function weigh(measures: Measures, weights: readonly number[]): { total: number; quality: number } {
  const parts = vectorOf(measures).map((value, at) => weights[at] * value);
  return { total: sum(parts), quality: sum(parts.slice(0, -1)) };
}

export function levelBy({ weights, intercept, middle, stretch }: Scale, measures: Measures): number {
  const { total, quality } = weigh(measures, weights);
  return intercept + total + stretch * Math.max(0, quality - middle);
}
