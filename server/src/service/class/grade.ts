import { overallScore, type GradedAnswer, type GradedLearner } from '../../core/class/grades';
import type { Exercise } from '../../core/exercise/key';
import { problem } from '../../core/exercise/lines';
import { findingsOf } from '../../core/feedback/answer';
import { movedFinding, type Finding } from '../../core/feedback/finding';
import { examOf, type Exam, type ScoredAnswer } from '../../core/placement/evidence';
import { attempt, Refusal } from '../../core/refusal';
import { markCorrected } from '../../core/scoring/correction';
import { quoted } from '../../core/text/bidi';
import { DEFAULT_PROSE_OPTIONS } from '../../core/text/prose';
import type { Answer, Submission } from '../../formats/responses/submission';
import type { OpenKey } from '../keys';
import type { Service } from '../service';
import { pacer, type Progress } from '../turns';
import type { Class } from './read';

const NOTHING = (): readonly Finding[] => [];

/**
 * Grades a class, one learner at a time and in order. A learner's findings hold on to the whole analysis,
 * so whoever takes a large class should keep what it needs of each learner and let the rest go.
 */
export async function* gradeClass(
  service: Service,
  group: Class,
  progress: Progress = {},
): AsyncGenerator<GradedLearner> {
  const placer = group.placer ?? (group.key && (await service.placement.modelOf(group.key)));
  const pace = pacer(progress, group.learners.length);
  for (const [done, learner] of group.learners.entries()) {
    await pace(done);
    yield await gradeLearner(service, { ...group, placer }, learner);
  }
}

/** A learner's answers as placement sees them. */
export const examine = (group: Class, learner: Submission): Exam => examOf(markAnswers(group, learner));

async function gradeLearner(service: Service, group: Class, learner: Submission): Promise<GradedLearner> {
  const all = markAnswers(group, learner);
  const answers: GradedAnswer[] = [];
  for (const { marked, ...answer } of all) {
    const isFree = answer.exercise?.type === 'write' && answer.text && marked.length === 0;
    answers.push(isFree ? { ...answer, findings: await checkEssay(service, group, answer.text) } : answer);
  }
  const keyed = all.flatMap(({ exercise, marked }) =>
    exercise && exercise.type !== 'write' ? marked.map(({ marking }) => ({ exercise, marking })) : [],
  );
  const level = await service.placement.level(
    group,
    () => examOf(all),
    () => group.key?.level(keyed) ?? null,
  );
  const { name, source, carried, worksheet, mark } = learner;
  return { name, source, carried, worksheet, mark, answers, score: overallScore(answers), level };
}

type Grade = Pick<GradedAnswer & ScoredAnswer, 'score' | 'waiting' | 'findings' | 'marked'>;

const UNANSWERED: Grade = { score: null, findings: NOTHING, marked: [] };

/** The key's exercises in its order, and then the answers that have only a correction. */
function markAnswers(group: Class, learner: Submission): (GradedAnswer & ScoredAnswer)[] {
  const { key } = group;
  const answers = [];
  if (key) {
    const given = new Map(learner.answers.map((answer) => [answer.exercise, answer]));
    for (const exercise of key.key.exercises.values()) {
      const answer = given.get(exercise) ?? { text: '' };
      const { text, offset, mark } = answer;
      const grade = !text
        ? UNANSWERED
        : exercise.type === 'write'
          ? gradeEssay(answer, group)
          : gradeAnswer(text, exercise, key);
      answers.push({ name: exercise.name.text, exercise, text, offset, mark, ...grade });
    }
  }
  for (const [at, answer] of learner.answers.filter(({ exercise }) => !exercise).entries()) {
    const { text, mark } = answer;
    answers.push({ name: String(at + 1), text, mark, ...(text ? gradeCorrected(answer, group) : UNANSWERED) });
  }
  return answers;
}

/** An answer past a limit earns nothing, and says why. */
const refused = (text: string, { message }: Refusal): Grade => ({
  score: 0,
  marked: [],
  findings: () => [problem('file.limit', { start: 0, end: text.length }, message)],
});

function gradeAnswer(text: string, exercise: Exercise, key: OpenKey): Grade {
  const { marker } = key.prepared(exercise);
  if (marker instanceof Refusal)
    throw new Refusal(`Exercise ${quoted(exercise.name.text)} of the key is broken. ${marker.message}`);
  const marking = attempt(() => marker.mark(text));
  if (marking instanceof Refusal) return refused(text, marking);
  return { score: marking.score, findings: () => findingsOf(marking, marker, false), marked: [{ marking, marker }] };
}

function gradeCorrected({ text, correction = '', exercise }: Answer, { language }: Class): Grade {
  const corrected = attempt(() => markCorrected(text, correction, language, exercise?.rules));
  if (corrected instanceof Refusal) return refused(text, corrected);
  const findings = () =>
    corrected.stretches.flatMap(({ offset, marking, marker }) =>
      findingsOf(marking, marker, false).map((finding) => movedFinding(finding, offset)),
    );
  return { score: corrected.score, findings, marked: corrected.stretches };
}

/** Seder misses too much in free text to score it: the teacher's mark or correction does that. */
function gradeEssay(answer: Answer, group: Class): Grade {
  const { correction, mark } = answer;
  const grade = correction ? gradeCorrected(answer, group) : { ...UNANSWERED, waiting: mark === undefined };
  return { ...grade, score: mark ?? grade.score };
}

async function checkEssay(service: Service, { language }: Class, text: string): Promise<GradedAnswer['findings']> {
  if (!['en', 'he'].includes(language.tag)) return NOTHING;
  const findings = await service.languages.prose.open('plaintext').check(text, DEFAULT_PROSE_OPTIONS);
  return () => findings;
}
