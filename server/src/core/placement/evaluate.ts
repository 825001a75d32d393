import { agreementOf, type Agreement } from '../learning/intervals';
import { leaders } from '../learning/memory';
import { accuracy, confusion, kappa, sum, type Confusion } from '../learning/metrics';
import type { Evidence, Placed } from './evidence';
import { byKind, KINDS, type ByKind, type Kind } from './features/phenomena';
import { FirstPhase, recollect, type PlacedProfile } from './first-phase';
import { isBorderline } from './model';
import { PAPER, type PaperMethod } from './paper';
import {
  describeMethod,
  examplesOf,
  firstPhaseKs,
  holdOut,
  holdOutOrdinal,
  type Method,
  type Verdict,
} from './second-phase';
import { CANDIDATES, checkCohort, choose, dealt, type Cohort } from './train';
import { asPart, type Work } from './work';

/** How well learners were placed when each was left out in turn. A share of nothing is null. */
export interface Evaluation {
  readonly levels: readonly string[];
  /** For each level. */
  readonly learners: readonly number[];
  /** Into how many groups the learners were dealt for the first phase and the choice of method. */
  readonly groups: number;
  /** What `seder train` would do, with the same settings. */
  readonly model: Agreement;
  /** The methods that it chose, commonest first, and for how many learners. */
  readonly chosen: readonly { readonly method: string; readonly learners: number }[];
  readonly interviews: {
    readonly learners: number;
    readonly accuracy: number | null;
    readonly accuracyOfOthers: number | null;
  };
  readonly paper: Agreement;
  readonly baselines: { readonly majority: Agreement; readonly score: Agreement; readonly length: Agreement };
  /** The paper's table 5: the share of phenomena that got their learner's level. */
  readonly firstPhase: readonly ({ readonly k: number; readonly overall: number | null } & ByKind<number | null>)[];
  /** Tables 6 and 7. */
  readonly settings: readonly Trial[];
  /** Table 8. */
  readonly ablations: readonly Trial[];
}

export interface Trial extends Omit<PaperMethod, 'name'> {
  readonly accuracy: number;
  readonly linearKappa: number;
  readonly confusion: Confusion;
}

const KS = [1, 3, 5];

const SETTINGS = (['max', ...KS] as const).flatMap((k2): PaperMethod[] => [
  { ...PAPER, k2 },
  ...KS.map((k1): PaperMethod => ({ ...PAPER, k1, output: 'distribution', k2 })),
]);

const ABLATIONS = (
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

function groupsOf(learners: readonly Placed[]): number[][] {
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

export function* evaluate(cohort: Cohort, candidates = CANDIDATES): Work<Evaluation> {
  checkCohort(cohort);
  const { levels, learners } = cohort;
  const outcomes = yield* asPart(leaveOneOut(cohort, candidates), 0, 0.9);
  const score = yield* asPart(
    byOneMeasure(cohort, (evidence) => evidence.score),
    0.9,
    0.95,
  );
  const length = yield* asPart(
    byOneMeasure(cohort, ({ words }) => Math.log1p(words)),
    0.95,
    1,
  );

  const matrixOf = (predicted: readonly number[]) =>
    confusion(
      levels.length,
      learners.map(({ level }, at) => [level, predicted[at]]),
    );
  const matrixFor = (method: Method) => matrixOf(outcomes.map(({ tried }) => tried.get(method) ?? 0));
  const trial = (method: PaperMethod): Trial => {
    const { k1, output, k2, kinds } = method;
    const matrix = matrixFor(method);
    return {
      k1,
      output,
      k2,
      kinds,
      accuracy: accuracy(matrix),
      linearKappa: kappa(matrix, 'linear'),
      confusion: matrix,
    };
  };
  const sizes = levels.map((_, at) => learners.filter(({ level }) => level === at).length);
  const [majority] = leaders(sizes);
  const borderline = outcomes.filter(({ verdict }) => isBorderline(verdict));
  return {
    levels,
    learners: sizes,
    groups: groupsOf(learners).length,
    model: agreementOf(matrixOf(outcomes.map(({ verdict }) => verdict.level))),
    chosen: candidates
      .map((one) => ({ method: describeMethod(one), learners: outcomes.filter(({ method }) => method === one).length }))
      .filter((one) => one.learners > 0)
      .sort((a, b) => b.learners - a.learners),
    interviews: {
      learners: borderline.length,
      accuracy: shareRight(borderline),
      accuracyOfOthers: shareRight(outcomes.filter(({ verdict }) => !isBorderline(verdict))),
    },
    paper: agreementOf(matrixFor(PAPER)),
    baselines: {
      majority: agreementOf(matrixOf(learners.map(() => majority))),
      score: agreementOf(matrixOf(score)),
      length: agreementOf(matrixOf(length)),
    },
    firstPhase: KS.map((k) => ({
      k,
      ...byKind((kind) => phenomenaRight(outcomes, k, [kind])),
      overall: phenomenaRight(outcomes, k, KINDS),
    })),
    settings: SETTINGS.map(trial),
    ablations: ABLATIONS.map(trial),
  };
}

/** The level that an ordinal model of one measure gives each learner when left out. */
function* byOneMeasure({ learners, levels }: Cohort, measure: (evidence: Evidence) => number): Work<number[]> {
  const examples = learners.map(({ evidence, level }) => ({ vector: [measure(evidence)], label: level }));
  const verdicts = yield* holdOutOrdinal(examples, dealt(learners.length, learners.length), levels.length);
  return verdicts.map(([{ level }]) => level);
}

const share = (part: number, whole: number) => (whole > 0 ? part / whole : null);

const shareRight = (outcomes: readonly Outcome[]) =>
  share(outcomes.filter(({ profile, verdict }) => verdict.level === profile.level).length, outcomes.length);

function phenomenaRight(outcomes: readonly Outcome[], k: number, kinds: readonly Kind[]): number | null {
  const count = (of: (profile: PlacedProfile, kind: Kind) => number) =>
    sum(outcomes.flatMap(({ profile }) => kinds.map((kind) => of(profile, kind))));
  return share(
    count(({ tallies, level }, kind) => tallies[k][kind].best[level]),
    count(({ evidence }, kind) => evidence.phenomena[kind].length),
  );
}
