import { agreementOf, type Agreement } from '../learning/intervals';
import { leaders } from '../learning/memory';
import { accuracy, confusion, kappa, sum, type Confusion } from '../learning/metrics';
import type { Evidence } from './evidence';
import { byKind, KINDS, type ByKind, type Kind } from './features/phenomena';
import type { PlacedProfile } from './first-phase';
import { ABLATIONS, groupsOf, KS, leaveOneOut, SETTINGS, type Outcome } from './leave-one-out';
import { isBorderline } from './model';
import { PAPER, type PaperMethod } from './paper';
import { describeMethod, holdOutOrdinal, type Method } from './second-phase';
import { CANDIDATES, checkCohort, dealt, type Cohort } from './train';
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
