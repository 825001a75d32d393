import { findRows, Predictor, type Features, type MaxEnt } from '../../learning/maxent';
import type { Sensitivity } from '../../text/prose';
import type { Reason } from './reasons';
import { isPlural } from './slots';
import type { Suspect } from './suspects';

/** What may lie behind a disputed article. */
export const Verdict = { proposedArticle: 0, thirdArticle: 1, otherMistake: 2, noMistake: 3 } as const;

type Correction = 'byRule' | 'add' | 'swap' | 'remove' | 'removeTheFromPlural';

/**
 * The trust that each kind of correction needs. By default an added article must be likelier right than wrong. A written
 * article, above all “the” with a plural, may be just what the writer meant, so changing it needs more. A correction that
 * a rule of grammar confirms needs less.
 */
const BARS: Record<Sensitivity, Record<Correction, number>> = {
  low: { byRule: 0.6, add: 0.7, swap: 0.8, remove: 0.7, removeTheFromPlural: 0.85 },
  normal: { byRule: 0.35, add: 0.5, swap: 0.55, remove: 0.55, removeTheFromPlural: 0.65 },
  high: { byRule: 0.2, add: 0.3, swap: 0.35, remove: 0.3, removeTheFromPlural: 0.45 },
};

export const barFor = (suspect: Suspect, reason: Reason | undefined, sensitivity: Sensitivity): number =>
  BARS[sensitivity][reason?.binding ? 'byRule' : correctionOf(suspect)];

function correctionOf({ written, proposed, slot }: Suspect): Correction {
  if (proposed !== 'none') return written === 'none' ? 'add' : 'swap';
  return written === 'the' && isPlural(slot.tokens[slot.head]) ? 'removeTheFromPlural' : 'remove';
}

/** The probability that the proposed article is just what a teacher would write. It uses the evidence up. */
export function trustIn(evidence: Features, model: MaxEnt): number {
  findRows(model.direct, evidence.direct);
  return new Predictor(model).predict(evidence)[Verdict.proposedArticle];
}
