import type { Exercise } from '../exercise/key';
import { mean, sum } from '../learning/metrics';
import { nameKey } from '../text/words';
import type { GradedAnswer, GradedLearner } from './grades';

/** Pearson's correlation, or undefined where one side does not vary or there are too few to tell. */
export function correlation(pairs: readonly (readonly [number, number])[]): number | undefined {
  const [meanX, meanY] = [mean(pairs.map(([x]) => x)), mean(pairs.map(([, y]) => y))];
  const spread = Math.sqrt(sum(pairs.map(([x]) => (x - meanX) ** 2)) * sum(pairs.map(([, y]) => (y - meanY) ** 2)));
  return pairs.length > 2 && spread > 1e-9 ? sum(pairs.map(([x, y]) => (x - meanX) * (y - meanY))) / spread : undefined;
}

/** Answers that are the same but for case and spacing. */
export interface AnswerGroup {
  readonly answer: GradedAnswer;
  count: number;
}

export interface ExerciseStatistics {
  readonly exercise: Exercise;
  readonly answered: number;
  /** The mean score, with no answer as 0. Low is difficult. */
  readonly facility?: number;
  /** How well the score goes with the mean of each learner's other scores, from −1 to 1. */
  readonly discrimination?: number;
  /** Commonest first. */
  readonly wrongAnswers: readonly AnswerGroup[];
}

export function exerciseStatistics(
  exercises: readonly Exercise[],
  learners: readonly GradedLearner[],
): ExerciseStatistics[] {
  const totals = learners.map(({ answers }) => sum(answers.map(({ score }) => score ?? 0)));
  return exercises.map((exercise, at) => {
    const scored = learners.flatMap(({ answers }, row) =>
      answers[at].waiting ? [] : [[answers[at].score ?? 0, totals[row] - (answers[at].score ?? 0)] as const],
    );
    const groups = new Map<string, AnswerGroup>();
    for (const { answers } of learners) {
      const answer = answers[at];
      if (exercise.type === 'write' || answer.score === null || answer.score === 1) continue;
      const text = nameKey(answer.text).replace(/[ .!?]+$/, '');
      const group = groups.get(text) ?? { answer, count: 0 };
      groups.set(text, group);
      group.count++;
    }
    return {
      exercise,
      answered: learners.filter(({ answers }) => answers[at].text).length,
      facility: scored.length > 0 ? mean(scored.map(([score]) => score)) : undefined,
      discrimination: correlation(scored),
      wrongAnswers: [...groups.values()].sort(
        (a, b) => b.count - a.count || (b.answer.score ?? 0) - (a.answer.score ?? 0),
      ),
    };
  });
}

/** One mark of the teacher's beside Seder's. */
export interface Comparison {
  readonly learner: string;
  /** Absent where the mark is for the learner's whole work. */
  readonly answer?: GradedAnswer;
  readonly score: number;
  readonly mark: number;
}

export interface Agreement {
  readonly count: number;
  readonly meanDifference: number;
  /** The share of marks that are within {@link CLOSE} of the score. */
  readonly close: number;
  readonly correlation?: number;
  readonly largest: readonly Comparison[];
}

export const CLOSE = 0.1;
const LARGEST_SHOWN = 10;

/** How Seder's scores compare with the teacher's own marks, if there are any. */
export function agreement(learners: readonly GradedLearner[]): Agreement | undefined {
  const comparisons = learners.flatMap(({ name: learner, answers, score, mark }): Comparison[] => [
    ...answers.flatMap((answer) => {
      const isSeders = answer.exercise?.type !== 'write' && answer.score !== null;
      return isSeders && answer.mark !== undefined ? { learner, answer, score: answer.score, mark: answer.mark } : [];
    }),
    ...(mark === undefined ? [] : [{ learner, score, mark }]),
  ]);
  if (comparisons.length === 0) return undefined;
  const gap = ({ score, mark }: Comparison) => Number(Math.abs(score - mark).toFixed(6));
  return {
    count: comparisons.length,
    meanDifference: mean(comparisons.map(gap)),
    close: mean(comparisons.map((each) => Number(gap(each) <= CLOSE))),
    correlation: correlation(comparisons.map(({ score, mark }) => [score, mark])),
    largest: comparisons
      .filter((each) => gap(each) > 0)
      .sort((a, b) => gap(b) - gap(a))
      .slice(0, LARGEST_SHOWN),
  };
}
