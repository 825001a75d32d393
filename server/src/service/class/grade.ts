import { overallScore, type GradedAnswer, type GradedLearner } from '../../core/class/grades';
import type { Exercise } from '../../core/exercise/key';
import { problem } from '../../core/exercise/lines';
import { findingsOf } from '../../core/feedback/answer';
import { movedFinding, type Finding } from '../../core/feedback/finding';
import { attempt, Refusal } from '../../core/refusal';
import { markCorrected } from '../../core/scoring/correction';
import { quoted } from '../../core/text/bidi';
import { DEFAULT_PROSE_OPTIONS } from '../../core/text/prose';
import type { Answer, Submission } from '../../formats/responses/submission';
import type { MarkedAnswer, OpenKey } from '../keys';
import type { Service } from '../service';
import type { Class } from './read';

export interface Progress {
  /** Hears how many learners are done. */
  readonly report?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

/** How long grading works before it lets progress and cancelling through. */
const TURN_MS = 100;

const NOTHING = (): readonly Finding[] => [];

/**
 * Grades a class, one learner at a time and in order. A learner's findings hold on to the whole analysis,
 * so whoever takes a large class should keep what it needs of each learner and let the rest go.
 */
export async function* gradeClass(
  service: Service,
  group: Class,
  { report, signal }: Progress = {},
): AsyncGenerator<GradedLearner> {
  let turnEnd = performance.now() + TURN_MS;
  for (const [done, learner] of group.learners.entries()) {
    if (performance.now() > turnEnd) {
      report?.(done, group.learners.length);
      await new Promise((resume) => setTimeout(resume));
      turnEnd = performance.now() + TURN_MS;
    }
    signal?.throwIfAborted();
    yield await gradeLearner(service, group, learner);
  }
}

async function gradeLearner(service: Service, group: Class, learner: Submission): Promise<GradedLearner> {
  const { key } = group;
  const marked: MarkedAnswer[] = [];
  const answers: GradedAnswer[] = [];
  if (key) {
    const given = new Map(learner.answers.map((answer) => [answer.exercise, answer]));
    for (const exercise of key.key.exercises.values()) {
      const answer = given.get(exercise) ?? { text: '' };
      const { text, offset, mark } = answer;
      const grade = !text
        ? { score: null, findings: NOTHING }
        : exercise.type === 'write'
          ? await gradeEssay(service, group, answer)
          : gradeAnswer(text, exercise, key, marked);
      answers.push({ name: exercise.name.text, exercise, text, offset, mark, ...grade });
    }
  }
  for (const [at, answer] of learner.answers.filter(({ exercise }) => !exercise).entries()) {
    answers.push({
      name: String(at + 1),
      text: answer.text,
      mark: answer.mark,
      ...(answer.text ? gradeCorrected(answer, group) : { score: null, findings: NOTHING }),
    });
  }
  const { name, source, carried, worksheet, mark } = learner;
  return {
    name,
    source,
    carried,
    worksheet,
    mark,
    answers,
    score: overallScore(answers),
    level: key?.level(marked) ?? null,
  };
}

type Grade = Pick<GradedAnswer, 'score' | 'waiting' | 'findings'>;

/** An answer past a limit earns nothing, and says why. */
const refused = (text: string, { message }: Refusal): Grade => ({
  score: 0,
  findings: () => [problem('file.limit', { start: 0, end: text.length }, message)],
});

function gradeAnswer(text: string, exercise: Exercise, key: OpenKey, marked: MarkedAnswer[]): Grade {
  const { marker } = key.prepared(exercise);
  if (marker instanceof Refusal)
    throw new Refusal(`Exercise ${quoted(exercise.name.text)} of the key is broken. ${marker.message}`);
  const marking = attempt(() => marker.mark(text));
  if (marking instanceof Refusal) return refused(text, marking);
  marked.push({ exercise, marking });
  return { score: marking.score, findings: () => findingsOf(marking, marker) };
}

function gradeCorrected({ text, correction = '', exercise }: Answer, { language }: Class): Grade {
  const corrected = attempt(() => markCorrected(text, correction, language, exercise?.rules));
  if (corrected instanceof Refusal) return refused(text, corrected);
  const findings = () =>
    corrected.stretches.flatMap(({ offset, marking, marker }) =>
      findingsOf(marking, marker).map((finding) => movedFinding(finding, offset)),
    );
  return { score: corrected.score, findings };
}

/** Seder misses too much in free text to score it: the teacher's mark or correction does that. */
async function gradeEssay(service: Service, group: Class, answer: Answer): Promise<Grade> {
  const { text, correction, mark } = answer;
  if (correction) {
    const grade = gradeCorrected(answer, group);
    return { ...grade, score: mark ?? grade.score };
  }
  const checked = ['en', 'he'].includes(group.language.tag);
  const findings = checked ? await service.languages.prose.open('plaintext').check(text, DEFAULT_PROSE_OPTIONS) : [];
  return { score: mark ?? null, waiting: mark === undefined, findings: () => findings };
}
