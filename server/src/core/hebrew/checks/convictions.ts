import { probabilities, type Ranker } from '../../learning/ranker';
import type { Evidence } from './evidence';
import type { Repair, Suspicion } from './suspicion';

/** A word that the lexicon merely lacks is no mistake, so any doubt about a misspelling counts this many times. */
const EXTRA_CAUTION: Partial<Record<string, number>> = { 'unknown word': 1.7, 'rare word': 3 };
/** A suspicion that the screening finds less likely than this is dropped. */
const WORTH_HEARING = 0.15;
/** A repair is offered beside the best one if it has this share of the best one's probability. */
const WORTH_OFFERING = 0.01;

export interface Conviction {
  readonly suspicion: Suspicion;
  /** How likely it is that something is wrong. */
  readonly certainty: number;
  /** The highest threshold that it passes. */
  readonly strength: number;
  /** The best comes first. */
  readonly repairs: readonly Repair[];
}

/** What the judge makes of a suspicion, if that passes the threshold. */
export function convicted(judge: Ranker, evidence: Evidence, threshold: number): Conviction | undefined {
  if (probabilities(judge, evidence.screening())[1] < WORTH_HEARING) return;
  const { suspicion } = evidence;
  const [innocence, ...odds] = probabilities(judge, evidence.verdicts());
  const strength = 1 - innocence * (EXTRA_CAUTION[suspicion.rule] ?? 1);
  if (strength < threshold) return;
  const order = [...odds.keys()].sort((a, b) => odds[b] - odds[a]);
  const repairs = order.filter((i) => odds[i] >= WORTH_OFFERING * odds[order[0]]).map((i) => suspicion.repairs[i]);
  return { suspicion, certainty: 1 - innocence, strength, repairs };
}
