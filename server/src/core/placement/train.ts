import { EXERCISE_TYPES } from '../exercise/key';
import { leaders } from '../learning/memory';
import { sum } from '../learning/metrics';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { quoted } from '../text/bidi';
import { anyOf, counted } from '../text/phrases';
import type { Placed } from './evidence';
import { byKind } from './features/phenomena';
import { FirstPhase, recollect, type PlacedProfile, type Recollection } from './first-phase';
import { TOPICS } from './measures';
import type { PlacementModel } from './model';
import { PAPER } from './paper';
import { examplesOf, firstPhaseKs, holdOut, learn, type Method, type Verdict } from './second-phase';
import { asPart, type Work } from './work';

/** Past learners of one programme. */
export interface Cohort {
  readonly language: string;
  /** Lowest first. */
  readonly levels: readonly string[];
  readonly learners: readonly Placed[];
}

/** The methods among which cross-validation chooses, simplest first. */
export const CANDIDATES: readonly Method[] = [
  { name: 'ordinal', topics: ['total score'] },
  { name: 'ordinal', topics: ['total score', 'part scores', 'phenomena'] },
  { name: 'ordinal', topics: ['total score', 'part scores', 'length', 'vocabulary'] },
  { name: 'ordinal', topics: TOPICS },
  PAPER,
];

export const FEWEST_LEARNERS = 10;
const FOLDS = 5;

/** Throws a {@link Refusal} if nothing sound can be learned from these learners. */
export function checkCohort({ levels, learners }: Cohort): void {
  const found = `Found ${counted(learners.length, 'learner')} with a level and an answer`;
  if (learners.length < FEWEST_LEARNERS) throw new Refusal(`${found}. Placement needs at least ${FEWEST_LEARNERS}.`);
  if (learners.length > LIMITS.placedLearners)
    throw new Refusal(`${found}. The limit is ${counted(LIMITS.placedLearners, 'learner')}: use the latest.`);
  if (levels.length > LIMITS.placedLevels)
    throw new Refusal(`Placement takes ${counted(LIMITS.placedLevels, 'level')} at most.`);
  const used = new Set(learners.map(({ level }) => level));
  const empty = levels.filter((_, level) => !used.has(level));
  if (empty.length > 0) {
    throw new Refusal(
      `No learner has the level ${anyOf(empty.map(quoted))}, so it cannot be learned. Add such learners, or leave it out of the levels (“levels:” in the key, or --levels if there is no key).`,
    );
  }
}

/** Learns whichever of the `candidates` does best in cross-validation. */
export function* train(cohort: Cohort, candidates = CANDIDATES): Work<PlacementModel> {
  checkCohort(cohort);
  const { language, levels, learners } = cohort;
  const recollection = recollect(learners);
  const first = new FirstPhase(recollection, levels.length, firstPhaseKs(candidates));
  const profiles = yield* asPart(first.crossProfiles(learners), 0, 0.9);
  const method = yield* asPart(choose(candidates, profiles, levels.length), 0.9, 1);
  return {
    language,
    levels,
    learners: learners.length,
    fewestAnswers: Math.min(...learners.map(({ evidence }) => evidence.attempts.length)),
    types: EXERCISE_TYPES.filter((type) =>
      learners.some(({ evidence }) => evidence.attempts.some((attempt) => attempt.type === type)),
    ),
    first: neededBy(method, recollection),
    second: learn(method, profiles, levels.length),
  };
}

/** A model keeps only what its method uses. */
function neededBy(method: Method, { phenomena, words }: Recollection): Recollection {
  const topics = method.name === 'ordinal' ? method.topics : ['phenomena'];
  return {
    phenomena: topics.includes('phenomena') ? phenomena : byKind(() => []),
    words: topics.includes('vocabulary') ? words : [],
  };
}

/** Deals the indices of so many learners into groups, in turn. */
export const dealt = (learners: number, groups: number): number[][] =>
  Array.from({ length: groups }, (_, group) =>
    Array.from({ length: Math.ceil((learners - group) / groups) }, (_, turn) => turn * groups + group),
  );

/** The method whose probabilities are best for learners that it did not learn from. */
export function* choose(
  candidates: readonly Method[],
  profiles: readonly PlacedProfile[],
  levels: number,
): Work<Method> {
  if (candidates.length === 1) return candidates[0];
  const folds = dealt(profiles.length, FOLDS);
  const truths = folds.flat().map((at) => profiles[at].level);
  const merits: number[] = [];
  for (const [at, method] of candidates.entries()) {
    const work = holdOut(method, examplesOf(profiles, method), folds, levels);
    const verdicts = yield* asPart(work, at / candidates.length, (at + 1) / candidates.length);
    merits.push(-sum(verdicts.flat().map((verdict, held) => rankedProbabilityScore(verdict, truths[held]))));
  }
  return candidates[leaders(merits)[0]];
}

/** Lower is better. Unlike accuracy it is steady on a small class, and it minds how far off a placement is. */
function rankedProbabilityScore({ probabilities }: Verdict, truth: number): number {
  let atMost = 0;
  return sum(probabilities.map((probability, level) => ((atMost += probability) - Number(truth <= level)) ** 2));
}
