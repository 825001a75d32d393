import type { Exercise } from '../../core/exercise/key';
import type { Finding } from '../../core/feedback/finding';
import { limitedTo } from '../../core/feedback/hints';
import type { ScoredAnswer } from '../../core/placement/evidence';
import type { FirstAttempts } from '../../core/placement/first-attempts';
import { Refusal } from '../../core/refusal';
import type { MarkedAnswer, OpenKey } from '../keys';
import { Turns } from '../turns';
import { feedbackOn } from './answers';
import type { Entries } from './entries';

/** What a learner's first attempts earn. */
export interface FirstResults {
  readonly answers: (MarkedAnswer & ScoredAnswer)[];
  readonly mistakes: Finding[];
}

/** One first attempt, marked. */
interface Marked {
  readonly answer: MarkedAnswer & ScoredAnswer;
  readonly mistakes: readonly Finding[];
}

/** Marks a worksheet's first attempts against the key as it now stands, each again only when it or the key has changed. */
export class FirstMarks {
  private readonly marked = new WeakMap<Exercise, Marked>();

  constructor(private readonly entries: Entries) {}

  async of(
    attempts: FirstAttempts,
    exercises: Iterable<Exercise>,
    key: OpenKey,
    signal?: AbortSignal,
  ): Promise<FirstResults> {
    const results: FirstResults = { answers: [], mistakes: [] };
    const turns = new Turns(signal);
    for (const exercise of exercises) {
      if (turns.isUp) await turns.next();
      const text = attempts.textOf(exercise.name.text);
      const known = this.marked.get(exercise);
      const marked =
        text === undefined ? undefined : known?.answer.text === text ? known : this.mark(text, exercise, key);
      if (!marked) continue;
      if (marked !== known) this.marked.set(exercise, marked);
      results.answers.push(marked.answer);
      for (const mistake of marked.mistakes) results.mistakes.push(mistake);
    }
    return results;
  }

  private mark(text: string, exercise: Exercise, key: OpenKey): Marked | undefined {
    const { marker, chance } = key.prepared(exercise);
    if (marker instanceof Refusal) return undefined;
    const feedback = this.entries.known(exercise, marker, text) ?? feedbackOn(text, marker);
    if (feedback instanceof Refusal) return undefined;
    // The level will need this, which is slow the first time. Here the check can still yield.
    chance();
    const { marking, findings } = feedback;
    return {
      answer: { exercise, marking, text, score: marking.score, marked: [{ marking, marker }] },
      mistakes: findings.map((finding) => limitedTo(exercise.rules.hints, finding)),
    };
  }
}
