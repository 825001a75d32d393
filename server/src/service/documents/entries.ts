import { closest } from '../../core/exercise/fields';
import type { Exercise } from '../../core/exercise/key';
import { problem, type Text } from '../../core/exercise/lines';
import type { Entry, Worksheet } from '../../core/exercise/worksheet';
import { movedFinding, type Finding } from '../../core/feedback/finding';
import { limitedTo } from '../../core/feedback/hints';
import { layoutNotice, layoutNoticeAgainst } from '../../core/feedback/keyboard-layout';
import { LIMITS } from '../../core/limits';
import type { ScoredAnswer } from '../../core/placement/evidence';
import type { FirstAttempts, Sighting } from '../../core/placement/first-attempts';
import { Refusal } from '../../core/refusal';
import type { Marker } from '../../core/scoring/marker';
import { isRightToLeft, quoted } from '../../core/text/bidi';
import { hasFinalPunctuation, toSentence } from '../../core/text/words';
import type { OpenKey } from '../keys';
import type { Languages } from '../languages';
import { Turns } from '../turns';
import type { CheckRequest, Score } from './analysis';
import { feedbackOn, scoreOf, type Feedback } from './answers';
import { FreeText } from './free-text';

/** What was found for an answer, which holds while its marker, text and state stay the same. */
interface Checked extends Sighting {
  /** What the learner is shown, with spans into the answer. */
  readonly shown: readonly Finding[];
}

/** What was last found for one exercise. */
interface Memory {
  checked?: Checked & Feedback;
  essay?: FreeText;
}

/** What one check gathers. */
export interface Result {
  readonly problems: Finding[];
  readonly findings: Finding[];
  /** The answers to `write` exercises, and what was found in them. */
  readonly essays: ScoredAnswer[];
  readonly inEssays: Finding[];
  readonly scores: Score[];
  readonly attempts: FirstAttempts;
  waiting: boolean;
}

/** Checks the answers of one worksheet, each again only when it has changed. */
export class Entries {
  private memories = new Map<string, Memory>();

  constructor(private readonly languages: Languages) {}

  async check({ entries }: Worksheet, key: OpenKey, request: CheckRequest, result: Result): Promise<void> {
    const memories = new Map<string, Memory>();
    const { settings, typingAt = -1 } = request;
    const atRest = { settings };
    const typedIn = entries.findLast(({ start }) => start <= typingAt);
    const turns = new Turns(request.signal);
    for (const entry of entries) {
      if (turns.isUp) await turns.next();
      const { name, answer } = entry;
      const exercise = key.exercise(name.text);
      if (!exercise) {
        if (name.text && result.problems.length <= LIMITS.problems) result.problems.push(unknownExercise(entry, key));
      } else if (memories.has(exercise.name.text)) {
        result.problems.push(
          problem('file.duplicate', name, `${quoted(name.text)} is in this worksheet twice. Keep one.`),
        );
      } else {
        const memory = this.memories.get(exercise.name.text) ?? {};
        // An exercise that is not answered yet does not stand in the way of a copy that is.
        if (answer?.text) memories.set(exercise.name.text, memory);
        // The work done serves the next check, even if this one is cut short.
        if (!memory.checked) this.memories.set(exercise.name.text, memory);
        const typing = entry === typedIn && answer !== undefined && answer.start <= typingAt;
        if (exercise.type !== 'write')
          this.checkAnswer(entry, exercise, key, typing ? request : atRest, memory, result);
        else if (answer?.text) await this.checkEssay(answer, exercise, key, request, memory, result);
      }
    }
    this.memories = memories;
  }

  /** What was last found for an exercise, if that was for this very answer, finished. */
  known(exercise: Exercise, marker: Marker, text: string): Feedback | undefined {
    const checked = this.memories.get(exercise.name.text)?.checked;
    return checked?.marker === marker && checked.text === text && checked.state === 'resting' ? checked : undefined;
  }

  private checkAnswer(
    { name, answer }: Entry,
    exercise: Exercise,
    key: OpenKey,
    { settings, typingAt }: CheckRequest,
    memory: Memory,
    result: Result,
  ): void {
    if (!answer?.text) result.attempts.seeEmpty(exercise.name.text);
    if (!answer?.text && !exercise.fault) return;
    const { marker } = key.prepared(exercise);
    if (marker instanceof Refusal)
      result.problems.push(
        problem('file.key', name, `This exercise is broken in the key, so it cannot be checked. ${marker.message}`),
      );
    if (marker instanceof Refusal || !answer) return;

    const { text } = answer;
    const unfinished = typingAt !== undefined && !hasFinalPunctuation(toSentence(text, String));
    result.waiting ||= unfinished;
    const notice = layoutNoticeAgainst(marker, text, unfinished);
    if (notice && !settings.disabled.has(notice.code)) {
      result.findings.push(movedFinding(notice, answer.start));
      return;
    }
    const state = !unfinished ? 'resting' : typingAt < answer.end ? 'reworked' : 'growing';
    if (memory.checked?.marker !== marker || memory.checked.text !== text || memory.checked.state !== state) {
      const feedback = feedbackOn(text, marker, unfinished);
      if (feedback instanceof Refusal) {
        result.problems.push(problem('file.limit', answer, feedback.message));
        return;
      }
      const { marking, findings } = feedback;
      memory.checked = {
        marker,
        text,
        state,
        marking,
        findings,
        shown: findings.map((finding) => limitedTo(exercise.rules.hints, finding)),
      };
    }
    for (const finding of memory.checked.shown) result.findings.push(movedFinding(finding, answer.start));
    if (!unfinished) result.scores.push(scoreOf(name, exercise, memory.checked));
    result.attempts.see(exercise.name.text, memory.checked);
  }

  private async checkEssay(
    answer: Text,
    exercise: Exercise,
    key: OpenKey,
    request: CheckRequest,
    memory: Memory,
    result: Result,
  ): Promise<void> {
    result.essays.push({ exercise, text: answer.text, score: null, marked: [] });
    if (!['en', 'he'].includes(key.key.language)) return;
    const hebrew = key.key.language === 'he' ? await this.languages.hebrew() : undefined;
    const notice =
      hebrew && !isRightToLeft(answer.text) && layoutNotice(answer.text, (word) => hebrew.readings(word).length > 0);
    if (notice) {
      result.findings.push(movedFinding(notice, answer.start));
      return;
    }
    memory.essay ??= new FreeText(this.languages, 'plaintext');
    const typingAt =
      request.typingAt === undefined || request.typingAt > answer.end + 1
        ? undefined
        : Math.min(request.typingAt - answer.start, answer.text.length);
    const { findings, waiting = false } = await memory.essay.check(answer.text, { ...request, typingAt });
    for (const finding of findings)
      result.inEssays.push(movedFinding(limitedTo(exercise.rules.hints, finding), answer.start));
    result.waiting ||= waiting;
  }
}

function unknownExercise({ name }: Entry, { key }: OpenKey): Finding {
  const meant = closest(
    name.text,
    Array.from(key.exercises.values(), (exercise) => exercise.name.text),
  );
  const fixes = meant
    ? [{ title: `Change to ${quoted(meant)}`, edits: [{ start: name.start, end: name.end, text: meant }] }]
    : [];
  return problem(
    'file.exercise',
    name,
    `The key has no exercise named ${quoted(name.text)}.${meant ? ` Did you mean ${quoted(meant)}?` : ''}`,
    'error',
    fixes,
  );
}
