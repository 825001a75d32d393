import type { EnglishAnalyser } from '../../english/analyser';
import type { Word } from '../../english/tokens';
import { findRows, Predictor, type MaxEnt } from '../../learning/maxent';
import { cluesOf } from './clues';
import type { Usage } from './usage';

/** Capitals count as punctuation, and wrong words as grammar. */
export const FAULTS = ['grammar', 'spelling', 'punctuation'] as const;

export type Fault = (typeof FAULTS)[number];

/** A token's outcome is the index of its fault, or else this. */
export const RIGHT = FAULTS.length;

/** In a sentence with no stop, the last word may still be being typed, and the one before is judged by it. */
const UNFINISHED = 2;

/** Most tokens are right, so only this share of those is learned from. */
export const RIGHT_KEPT = 0.3;

export interface DetectorModel {
  readonly usage: Usage;
  readonly maxent: MaxEnt;
}

/**
 * Gives for a sentence how much it is suspected of each fault, as the sum of its tokens' probabilities. That rises in
 * step with a teacher's count of mistakes, though no single suspicion is sure enough to be shown.
 */
export function detector(
  { usage, maxent }: DetectorModel,
  analyser: EnglishAnalyser,
): (sentence: readonly Word[]) => number[] {
  const predictor = new Predictor(maxent);
  return (sentence) => {
    const suspicions = FAULTS.map(() => 0);
    const judged = sentence.at(-1)?.kind === 'word' ? -UNFINISHED : undefined;
    for (const clues of cluesOf(analyser.read(sentence).tokens, usage, analyser.lexicon).slice(0, judged)) {
      findRows(maxent.direct, clues.direct);
      findRows(maxent.hidden, clues.hidden);
      const probabilities = predictor.predict(clues);
      const total = 1 - probabilities[RIGHT] + probabilities[RIGHT] / RIGHT_KEPT;
      for (let fault = 0; fault < RIGHT; fault++) suspicions[fault] += probabilities[fault] / total;
    }
    return suspicions;
  };
}
