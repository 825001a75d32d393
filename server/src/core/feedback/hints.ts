import type { HintStep } from '../exercise/rules';
import type { Finding } from './finding';

/** Holds back what the key does not let learners see. */
export function limitedTo<T extends Finding>(step: HintStep, finding: T): T {
  if (step === 'correction') return finding;
  // A word's table holds its right form.
  const explanation = finding.explanation.filter((block) => typeof block === 'string' || 'example' in block);
  return step === 'why'
    ? { ...finding, explanation, fixes: [] }
    : { ...finding, message: 'Look at this again.', explanation: [], fixes: [] };
}
