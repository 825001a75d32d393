import type { Exercise } from '../exercise/key';
import type { Finding } from '../feedback/finding';
import { sum } from '../learning/metrics';
import type { Level } from '../placement/level';

export interface GradedAnswer {
  /** The exercise's name or, for an answer with a correction of its own, its number. */
  readonly name: string;
  readonly exercise?: Exercise;
  readonly text: string;
  /** Where the text starts in its worksheet. */
  readonly offset?: number;
  /** From 0 to 1. It is null if there is no answer, or if the answer is `waiting`. */
  readonly score: number | null;
  /** Set where only the teacher can give a mark, and has not yet. */
  readonly waiting?: boolean;
  /** The teacher's own mark, from 0 to 1. */
  readonly mark?: number;
  /** With spans into `text`. They are worked out on demand, since a gradebook needs none. */
  readonly findings: () => readonly Finding[];
}

export interface GradedLearner {
  readonly name: string;
  readonly source: string;
  /** The columns by which a gradebook knows the learner. */
  readonly carried: Readonly<Record<string, string>>;
  /** The text of the worksheet, if the answers came in one. */
  readonly worksheet?: string;
  readonly score: number;
  /** The teacher's own mark for the whole. */
  readonly mark?: number;
  readonly level: Level | null;
  readonly answers: readonly GradedAnswer[];
}

export type Scored = Pick<GradedAnswer, 'exercise' | 'score' | 'waiting'>;

/** The weighted mean. An unanswered exercise counts as 0, and one that waits for the teacher does not count yet. */
export function overallScore(answers: readonly Scored[]): number {
  const counted = answers.filter(({ waiting }) => !waiting);
  const weightOf = ({ exercise }: Scored) => exercise?.weight ?? 1;
  const whole = sum(counted.map(weightOf));
  return whole > 0 ? sum(counted.map((answer) => weightOf(answer) * (answer.score ?? 0))) / whole : 0;
}
