import type { Token } from '../../src/core/english/analyser';
import { bestMoves, type WordOrderModel } from '../../src/core/english/word-order/detector';
import { PATTERNS } from '../../src/core/english/word-order/patterns';
import type { Ranker } from '../../src/core/learning/ranker';
import type { Sensitivity } from '../../src/core/text/prose';
import { barWithin } from '../english/budget';

/** A move needs at least these `odds`, and no pattern may raise more `alarms` in a million words of native text. */
const DEMANDS: Record<Sensitivity, { odds: number; alarms: number }> = {
  low: { odds: 30, alarms: 2 },
  normal: { odds: 9, alarms: 6 },
  high: { odds: 3, alarms: 20 },
};

/** Sets each pattern's bars on native sentences that the ranker has not seen. */
export function setBars(ranker: Ranker, sentences: Iterable<readonly Token[]>): WordOrderModel['bars'] {
  const scores = new Map(PATTERNS.map((pattern): [string, number[]] => [pattern.name, []]));
  let words = 0;
  for (const tokens of sentences) {
    words += tokens.filter(({ kind }) => kind !== 'punctuation').length;
    for (const { pattern, score } of bestMoves(tokens, ranker)) scores.get(pattern.name)?.push(score);
  }
  const barsAt = (sensitivity: Sensitivity) => {
    const { odds, alarms } = DEMANDS[sensitivity];
    const allowed = (alarms * words) / 1e6;
    const bars = Array.from(scores, ([name, all]) => [name, barWithin(allowed, all, Math.log(odds))] as const);
    return Object.fromEntries(bars);
  };
  return { low: barsAt('low'), normal: barsAt('normal'), high: barsAt('high') };
}
