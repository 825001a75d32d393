import { sum } from '../../core/learning/metrics';
import { attempt, Refusal } from '../../core/refusal';
import { Marker } from '../../core/scoring/marker';
import { quoted } from '../../core/text/bidi';
import { restored } from '../../formats/responses/abridged';
import type { Answer, Remarks, Submission } from '../../formats/responses/submission';
import type { OpenKey } from '../keys';

export const ATTEMPT_CHOICES = ['last', 'first', 'best'] as const;

export type AttemptChoice = (typeof ATTEMPT_CHOICES)[number];

function markerFor({ exercise }: Answer, key: OpenKey): Marker | undefined {
  const marker = exercise && exercise.type !== 'write' ? key.prepared(exercise).marker : undefined;
  return marker instanceof Marker ? marker : undefined;
}

/** Gives back the words that Moodle's report has cut short. */
export function restoreWords(submission: Submission, key: OpenKey): Submission {
  const answers = submission.answers.map((answer) => {
    const marker = answer.abridged && answer.exercise?.type === 'order' ? markerFor(answer, key) : undefined;
    return marker ? { ...answer, text: restored(answer.text, marker) } : answer;
  });
  return { ...submission, answers };
}

/** Keeps one attempt for each learner of a quiz, in the place of their first row. Unfinished ones count only if there is no other. */
export function chooseAttempts(
  submissions: readonly Submission[],
  key: OpenKey,
  choice: AttemptChoice,
  { notes }: Remarks,
): Submission[] {
  const learners = new Map<unknown, Submission[]>();
  for (const submission of submissions) {
    const identity = submission.attempt?.account ?? submission;
    const attempts = learners.get(identity) ?? [];
    learners.set(identity, attempts);
    attempts.push(submission);
  }

  return Array.from(learners.values(), (attempts) => {
    const finished = attempts.filter((each) => each.attempt?.finished !== false);
    const candidates = finished.length > 0 ? finished : attempts;
    const times = candidates.map((each) => each.attempt?.time ?? NaN);
    const merits = candidates.map((each, at) => {
      const lateness = times.some(Number.isNaN) ? at : times[at];
      return choice === 'best' && candidates.length > 1
        ? marksEarned(each, key)
        : choice === 'first'
          ? -lateness
          : lateness;
    });
    const best = merits.reduce((a, b) => Math.max(a, b));
    const chosen = candidates[choice === 'first' ? merits.indexOf(best) : merits.lastIndexOf(best)];
    if (finished.length === 0)
      notes.push(`${quoted(chosen.name)} has no finished attempt, so an unfinished one counts (${chosen.source}).`);
    else if (attempts.length > 1)
      notes.push(
        `${quoted(chosen.name)} made ${attempts.length} attempts. The ${choice} finished one counts (${chosen.source}).`,
      );
    return chosen;
  });
}

const marksEarned = ({ answers }: Submission, key: OpenKey) =>
  sum(
    answers.map((answer) => {
      const score = attempt(() => markerFor(answer, key)?.mark(answer.text).score ?? answer.mark ?? 0);
      return score instanceof Refusal ? 0 : score * (answer.exercise?.weight ?? 1);
    }),
  );
