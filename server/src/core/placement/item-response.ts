import { mean } from '../learning/metrics';
import { counted, percent } from '../text/phrases';
import type { Level } from './level';

/** A scored answer, as evidence of a level. */
export interface Response {
  readonly score: number;
  /** What guessing earns in this exercise. */
  readonly chance: number;
  /** The index of the level that the exercise is meant for. */
  readonly level?: number;
}

export const FEWEST_ANSWERS = 3;

/** A learner earns about 80% of the marks above chance at their own level, and about 20% at the next. */
const STEEPNESS = 3;
/** Even far from their level, learners now and then slip, or are lucky. */
const SURPRISE = 0.03;

/** The share of the marks above chance that a learner of this level is expected to earn. */
function mastery(learner: number, level: number | undefined, levels: number): number {
  // An exercise without a level is taken to be of middling difficulty, and to tell the levels apart less sharply.
  const lead = level === undefined ? (learner - (levels - 1) / 2) * (2 / (levels - 1)) : learner - level + 0.5;
  return SURPRISE + (1 - 2 * SURPRISE) / (1 + Math.exp(-STEEPNESS * lead));
}

/**
 * The likeliest level under a three-parameter item-response model, which needs no training data.
 * It is never above the hardest exercise answered, and there is none below {@link FEWEST_ANSWERS} answers.
 */
export function estimateLevel(responses: readonly Response[], levels: readonly string[]): Level | null {
  if (responses.length < FEWEST_ANSWERS) return null;
  const unlevelled = responses.some(hasLevel) ? Math.floor((levels.length - 1) / 2) : levels.length - 1;
  const hardest = responses.reduce((highest, { level = unlevelled }) => Math.max(highest, level), 0);
  const fits = levels.slice(0, hardest + 1).map((_, learner) => {
    const masteries = [...levels.keys(), undefined].map((level) => mastery(learner, level, levels.length));
    let fit = 0;
    for (const { score, chance, level = levels.length } of responses) {
      const expected = chance + (1 - chance) * masteries[level];
      if (chance < 1) fit += score * Math.log(expected) + (1 - score) * Math.log(1 - expected);
    }
    return fit;
  });
  const best = fits.indexOf(Math.max(...fits));
  const capped = best === hardest && hardest < levels.length - 1;
  return {
    label: levels[best],
    provisional: true,
    basis: [
      `It rests on ${counted(responses.length, 'answer')}: their scores, less what guessing would earn, and the levels that the teacher gave the exercises.`,
      ...scoresByLevel(responses, levels),
      ...(capped ? ['No harder exercise has been answered, so the level may be higher.'] : []),
    ],
  };
}

const hasLevel = ({ level }: Response) => level !== undefined;

function scoresByLevel(responses: readonly Response[], levels: readonly string[]): string[] {
  return [...levels.keys(), undefined].flatMap((level) => {
    const scores = responses.filter((response) => response.level === level).map(({ score }) => score);
    const name = level === undefined ? 'No level given' : `Level ${levels[level]}`;
    return scores.length > 0 ? `${name}: ${percent(mean(scores))} on ${counted(scores.length, 'answer')}.` : [];
  });
}
