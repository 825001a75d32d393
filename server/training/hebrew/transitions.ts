import type { Parse } from '../../src/core/hebrew/analysis/parse';
import { ATTRACTION_STEPS, sidesOf, type TransitionData } from '../../src/core/hebrew/analysis/transitions';
import { sum } from '../../src/core/learning/metrics';
import { Tally } from './collections';

const [BACKS, FRONTS] = [500, 1000];
/** Added to what is seen and to what chance predicts, so that a rare pair says little. */
const SMOOTHING = 1.5;
/** No pair is taken to be impossible, since the text may have a mistake: this share of it follows no grammar. */
const NOISE = 0.01;

const commonest = (counts: Tally<number>, kept: number): number[] => [
  0,
  ...[...counts.keys()].sort((a, b) => counts.of(b) - counts.of(a)).slice(0, kept - 1),
];

/** Counts which readings follow which. */
export class TransitionCounts {
  private readonly pairs = new Map<number, Tally<number>>();
  private readonly backs = new Tally<number>();
  private readonly fronts = new Tally<number>();

  /** `parses` starts with the edge of the sentence. */
  read(parses: readonly Parse[], weight: number): void {
    const sides = parses.map(sidesOf);
    for (let at = 1; at < sides.length; at++) {
      const [{ back }, { front }] = [sides[at - 1], sides[at]];
      const following = this.pairs.get(back) ?? new Tally<number>();
      following.add(front, weight);
      this.pairs.set(back, following);
      this.backs.add(back, weight);
      this.fronts.add(front, weight);
    }
  }

  pack(): TransitionData {
    const [backs, fronts] = [commonest(this.backs, BACKS), commonest(this.fronts, FRONTS)];
    const all = sum([...this.backs.values()]);
    const attractions = backs.flatMap((back) =>
      fronts.map((front) => {
        const expected = (this.backs.of(back) * this.fronts.of(front)) / all;
        const ratio = ((this.pairs.get(back)?.of(front) ?? 0) + SMOOTHING) / (expected + SMOOTHING);
        return Math.min(127, Math.round(ATTRACTION_STEPS * Math.log(NOISE + (1 - NOISE) * ratio)));
      }),
    );
    return { backs: Int32Array.from(backs), fronts: Int32Array.from(fronts), attractions: Int8Array.from(attractions) };
  }
}
