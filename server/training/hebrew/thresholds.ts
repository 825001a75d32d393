import type { Thresholds } from '../../src/core/hebrew/checks/checker';
import { convicted } from '../../src/core/hebrew/checks/convictions';
import type { Examiner } from '../../src/core/hebrew/checks/examiner';
import type { Ranker } from '../../src/core/learning/ranker';

/** The share of correct sentences that may have an alarm. The normal one leaves a margin under the target of 2%. */
const ALARM_BUDGETS = { low: 0.006, normal: 0.014, high: 0.03 };

/** The lowest thresholds that keep the alarms within their budgets, in sentences that nothing was learned from. */
export function thresholdsFor(examiner: Examiner, judge: Ranker, sentences: readonly string[][]): Thresholds {
  const strongest = (tokens: readonly string[]) =>
    Math.max(0, ...examiner.examine(tokens).map((evidence) => convicted(judge, evidence, 0)?.strength ?? 0));
  const strengths = sentences.map(strongest).sort((a, b) => b - a);
  const within = (budget: number) => strengths[Math.floor(budget * strengths.length) - 1];
  return { low: within(ALARM_BUDGETS.low), normal: within(ALARM_BUDGETS.normal), high: within(ALARM_BUDGETS.high) };
}
