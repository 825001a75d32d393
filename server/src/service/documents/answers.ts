import type { Exercise } from '../../core/exercise/key';
import { findingsOf, type MarkedFinding } from '../../core/feedback/answer';
import { attempt, Refusal } from '../../core/refusal';
import type { Marker, Marking } from '../../core/scoring/marker';
import type { Span } from '../../core/text/span';
import type { Score } from './analysis';

/** A marked answer and what there is to say of it, with spans into the answer. */
export interface Feedback {
  readonly marking: Marking;
  readonly findings: readonly MarkedFinding[];
}

export const feedbackOn = (text: string, marker: Marker, unfinished = false): Feedback | Refusal =>
  attempt(() => {
    const marking = marker.mark(text, unfinished);
    return { marking, findings: findingsOf(marking, marker) };
  });

export const scoreOf = ({ start, end }: Span, exercise: Exercise, { marking, findings }: Feedback): Score => ({
  start,
  end,
  exercise: exercise.name.text,
  score: marking.score,
  deductions: exercise.rules.grading === 'deductions' ? findings : [],
});
