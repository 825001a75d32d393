import { sum } from '../learning/metrics';
import type { Placed } from './evidence';
import { KINDS } from './features/phenomena';
import { FirstPhase, recollect, type PlacedProfile } from './first-phase';
import { PAPER, type PaperMethod } from './paper';
import { examplesOf, firstPhaseKs, holdOut, holdOutPaper, type Method, type Verdict } from './second-phase';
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

const inputOf = ({ k1, output, kinds }: PaperMethod) => [k1, output, ...kinds].join();

/** Methods that differ only in k2 are tried together. */
const FAMILIES = [...new Set(TRIED.map(inputOf))].map((input) => TRIED.filter((method) => inputOf(method) === input));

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

  const [all, singly] = [[...unseen, ...known], held.map((_, at) => [at])];
  const verdicts = yield* asPart(holdOut(method, examplesOf(all, method), singly, levels), 0.55, 0.7);
  const tried = held.map(() => new Map<Method, number>());
  for (const [at, family] of FAMILIES.entries()) {
    const k2s = family.map(({ k2 }) => k2);
    const work = holdOutPaper(examplesOf(all, family[0]), singly, levels, k2s);
    const share = (done: number) => 0.7 + (0.3 * done) / FAMILIES.length;
    for (const [learner, [forEachK2]] of (yield* asPart(work, share(at), share(at + 1))).entries())
      family.forEach((one, place) => tried[learner].set(one, forEachK2[place].level));
  }
  return unseen.map((profile, at) => ({ profile, method, verdict: verdicts[at][0], tried: tried[at] }));
}
