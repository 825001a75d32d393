import { CORRECTIONS, type Bars, type Correction, type Judgement } from '../../../src/core/english/articles/decision';
import { barWithin } from '../budget';

/** The alarms allowed in 1,000 words of native text. The kinds of correction share them equally. */
const BUDGETS = { low: 0.25, normal: 0.65, high: 2 };

/** However seldom a kind of correction troubles native text, it needs this much trust. */
const LEAST_TRUST = 0.2;

/** Sets the bars from the judgements on so many words of native text. */
export function setBars(native: readonly Pick<Judgement, 'correction' | 'trust'>[], words: number): Bars {
  const barsFor = (budget: number) => {
    const allowed = (budget * words) / 1000 / CORRECTIONS.length;
    const bars = CORRECTIONS.map((kind) => {
      const trusts = native.filter(({ correction }) => correction === kind).map(({ trust }) => trust);
      return [kind, barWithin(allowed, trusts, LEAST_TRUST)];
    });
    return Object.fromEntries(bars) as Record<Correction, number>;
  };
  return { low: barsFor(BUDGETS.low), normal: barsFor(BUDGETS.normal), high: barsFor(BUDGETS.high) };
}
