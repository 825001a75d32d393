import { sum } from '../../core/learning/metrics';
import { attempt, Refusal } from '../../core/refusal';
import { Marker } from '../../core/scoring/marker';
import { quoted } from '../../core/text/bidi';
import { allOf } from '../../core/text/phrases';
import { nameKey } from '../../core/text/words';
import { restored } from '../../formats/responses/abridged';
import type { Answer, Remarks, Submission } from '../../formats/responses/submission';
import type { OpenKey } from '../keys';

export const ATTEMPT_CHOICES = ['last', 'first', 'best'] as const;

export type AttemptChoice = (typeof ATTEMPT_CHOICES)[number];

const NAMES_SHOWN = 5;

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

/** Keeps one attempt for each learner of a quiz, in the place of their first row. */
export function chooseAttempts(
  submissions: readonly Submission[],
  key: OpenKey,
  choice: AttemptChoice,
  { notes }: Remarks,
): Submission[] {
  const learners = grouped(submissions, (each) =>
    each.attempt ? `${each.attempt.account}\n${nameKey(each.name)}` : each,
  );
  const chosen = Array.from(learners.values(), (attempts) => chooseAttempt(attempts, key, choice, notes));
  noteSharedAccounts(chosen, notes);
  return chosen;
}

/** Brothers and sisters may share an address, but one learner may also write their name in two ways. */
function noteSharedAccounts(learners: readonly Submission[], notes: string[]): void {
  for (const group of grouped(learners, (each) => each.attempt?.account ?? each).values()) {
    if (group.length === 1) continue;
    const names = group.slice(0, NAMES_SHOWN).map(({ name }) => quoted(name));
    if (group.length > NAMES_SHOWN) names.push('others');
    notes.push(
      `${allOf(names)} have one e-mail address or ID. Each is graded apart. If they are one learner, give their rows one name.`,
    );
  }
}

/** An unfinished attempt counts only if there is no other. */
function chooseAttempt(attempts: Submission[], key: OpenKey, choice: AttemptChoice, notes: string[]): Submission {
  const finished = attempts.filter((each) => each.attempt?.finished !== false);
  const candidates = finished.length > 0 ? finished : attempts;
  const time = (each: Submission) => each.attempt?.time ?? NaN;
  const byRow = candidates.length > 1 && candidates.map(time).some(Number.isNaN);
  const inOrder = byRow ? candidates : candidates.toSorted((a, b) => time(a) - time(b));

  let chosen = inOrder[choice === 'first' ? 0 : inOrder.length - 1];
  if (choice === 'best' && inOrder.length > 1) {
    const marks = inOrder.map((each) => marksEarned(each, key));
    chosen = inOrder[marks.lastIndexOf(marks.reduce((a, b) => Math.max(a, b)))];
  }

  const name = quoted(chosen.name);
  const caveat = byRow && choice !== 'best' ? ' That is by the order of the rows, since the dates are not clear.' : '';
  if (finished.length === 0)
    notes.push(`${name} has no finished attempt, so an unfinished one counts (${chosen.source}).`);
  else if (attempts.length > 1)
    notes.push(
      `${name} made ${attempts.length} attempts. The ${choice} finished one counts (${chosen.source}).${caveat}`,
    );
  return chosen;
}

function grouped<Identity>(learners: readonly Submission[], identify: (learner: Submission) => Identity) {
  const groups = new Map<Identity, Submission[]>();
  for (const learner of learners) {
    const identity = identify(learner);
    const group = groups.get(identity);
    if (group) group.push(learner);
    else groups.set(identity, [learner]);
  }
  return groups;
}

export const byName = (learners: readonly Submission[]): Map<string, Submission[]> =>
  grouped(learners, ({ name }) => nameKey(name));

const marksEarned = ({ answers }: Submission, key: OpenKey) =>
  sum(
    answers.map((answer) => {
      const score = attempt(() => markerFor(answer, key)?.mark(answer.text).score ?? answer.mark ?? 0);
      return score instanceof Refusal ? 0 : score * (answer.exercise?.weight ?? 1);
    }),
  );
