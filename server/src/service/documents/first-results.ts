import { Recent } from '../../core/caching';
import type { Exercise } from '../../core/exercise/key';
import type { Finding } from '../../core/feedback/finding';
import { limitedTo } from '../../core/feedback/hints';
import type { ScoredAnswer } from '../../core/placement/evidence';
import type { FirstAttempts } from '../../core/placement/first-attempts';
import { Refusal } from '../../core/refusal';
import type { Marker } from '../../core/scoring/marker';
import type { MarkedAnswer, OpenKey } from '../keys';
import { feedbackOn, type Feedback } from './answers';

/** What a learner's first attempts earn. */
export interface FirstResults {
  readonly answers: (MarkedAnswer & ScoredAnswer)[];
  readonly mistakes: Finding[];
}

/** Attempts that are remembered for each exercise, so that a keystroke does not mark them all again. */
const REMEMBERED = 4;
const remembered = new WeakMap<Marker, Recent<Feedback | Refusal>>();

/** Marks the first attempts at these exercises against the key as it now stands. */
export function firstResults(attempts: FirstAttempts, exercises: Iterable<Exercise>, key: OpenKey): FirstResults {
  const results: FirstResults = { answers: [], mistakes: [] };
  for (const exercise of exercises) {
    const text = attempts.textOf(exercise.name.text);
    if (text === undefined) continue;
    const { marker } = key.prepared(exercise);
    if (marker instanceof Refusal) continue;
    const recent = remembered.get(marker) ?? new Recent(REMEMBERED);
    remembered.set(marker, recent);
    const feedback = recent.get(text, () => feedbackOn(text, marker));
    if (feedback instanceof Refusal) continue;
    const { marking } = feedback;
    results.answers.push({ exercise, marking, text, score: marking.score, marked: [{ marking, marker }] });
    results.mistakes.push(...feedback.findings.map((finding) => limitedTo(exercise.rules.hints, finding)));
  }
  return results;
}
