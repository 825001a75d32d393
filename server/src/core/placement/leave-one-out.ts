import { sum } from '../learning/metrics';
import type { Placed } from './evidence';
import { KINDS } from './features/phenomena';
import { FirstPhase, recollect, type PlacedProfile } from './first-phase';
import { PAPER, type PaperMethod } from './paper';
import { examplesOf, firstPhaseKs, holdOut, type Method, type Verdict } from './second-phase';
import { choose, dealt, type Cohort } from './train';
import { asPart, type Work } from './work';

export const KS = [1, 3, 5];

/** The paper's table 6. */
export const SETTINGS = (['max', ...KS] as const).flatMap((k2): PaperMethod[] => [
  { ...PAPER, k2 },
  ...KS.map((k1): PaperMethod => ({ ...PAPER, k1, output: 'distribution', k2 })),
]);

/** Its table 8. */
export const ABLATIONS = (
  [KINDS, ['intra', 'inter'], ['intra'], ['inter', 'global'], ['inter'], ['intra', 'global'], ['global']] as const
).map((kinds): PaperMethod => ({ ...PAPER, kinds }));

const TRIED = [PAPER, ...SETTINGS, ...ABLATIONS];

/** About this many phenomena are classified in all, unless the fewest groups take more. */
const AFFORDABLE = 8_000;
const FEWEST_GROUPS = 5;

/** What became of one learner when left out. */
export interface Outcome {
  readonly profile: PlacedProfile;
  readonly method: Method;
  readonly verdict: Verdict;
  /** The level that each of the paper's settings gave. */
  readonly tried: ReadonlyMap<Method, number>;
}

export function groupsOf(learners: readonly Placed[]): number[][] {
  const phenomena = sum(learners.flatMap(({ evidence }) => KINDS.map((kind) => evidence.phenomena[kind].length)));
  const affordable = Math.floor(AFFORDABLE / Math.max(phenomena, learners.length));
  return dealt(learners.length, Math.min(learners.length, Math.max(FEWEST_GROUPS, affordable)));
}

/**
 * Places each learner by a second phase that learned from all the others. Nothing that it learns from has seen that
 * learner: the first phase is run afresh, and the method chosen afresh, without the learner's whole group. In a small
 * class each learner is a group.
 */
export function* leaveOneOut({ learners, levels }: Cohort, candidates: readonly Method[]): Work<Outcome[]> {
  const groups = groupsOf(learners);
  const outcomes = new Array<Outcome>(learners.length);
  for (const [at, group] of groups.entries()) {
    const held = group.map((index) => learners[index]);
    const others = learners.filter((_, index) => index % groups.length !== at);
    const work = leaveOut(held, others, levels.length, candidates);
    const found = yield* asPart(work, at / groups.length, (at + 1) / groups.length);
    group.forEach((index, place) => (outcomes[index] = found[place]));
  }
  return outcomes;
}

function* leaveOut(held: Placed[], others: Placed[], levels: number, candidates: readonly Method[]): Work<Outcome[]> {
  const first = new FirstPhase(recollect(others), levels, firstPhaseKs([...TRIED, ...candidates]));
  const known = yield* asPart(first.crossProfiles(others), 0, 0.5);
  const method = yield* asPart(choose(candidates, known, levels), 0.5, 0.55);
  const unseen = held.map(({ evidence, level }) => ({ ...first.profile(evidence), level }));

  const methods = [...new Set([method, ...TRIED])];
  const singly = held.map((_, at) => [at]);
  const verdicts: Verdict[][] = [];
  for (const [at, one] of methods.entries()) {
    const work = holdOut(one, examplesOf([...unseen, ...known], one), singly, levels);
    const share = (done: number) => 0.55 + (0.45 * done) / methods.length;
    verdicts.push((yield* asPart(work, share(at), share(at + 1))).flat());
  }
  return unseen.map((profile, learner) => ({
    profile,
    method,
    verdict: verdicts[0][learner],
    tried: new Map(methods.map((one, at) => [one, verdicts[at][learner].level])),
  }));
}
