import { levelIndex } from '../../core/exercise/key';
import { evaluate, type Evaluation } from '../../core/placement/evaluate';
import { evidenceOf, type Placed } from '../../core/placement/evidence';
import { LARGEST_K, PAPER, type PaperMethod } from '../../core/placement/paper';
import { describeMethod, type Method } from '../../core/placement/second-phase';
import { CANDIDATES, train, type Cohort } from '../../core/placement/train';
import type { Work } from '../../core/placement/work';
import { Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { anyOf, counted } from '../../core/text/phrases';
import { evaluationPage } from '../../formats/evaluation/page';
import { evaluationText } from '../../formats/evaluation/text';
import { writeModel } from '../../formats/sedermodel';
import { examine } from './grade';
import { pacer, type Progress } from '../turns';
import type { Class } from './read';

/** Any of these asks for the paper's method. With none, cross-validation chooses the method. */
export interface MethodOptions extends Partial<Pick<PaperMethod, 'k1' | 'k2'>> {
  readonly paper?: boolean;
  readonly distribution?: boolean;
}

function candidatesFor({ paper, distribution, k1, k2 }: MethodOptions): readonly Method[] {
  if (!paper && !distribution && k1 === undefined && k2 === undefined) return CANDIDATES;
  const method: PaperMethod = {
    ...PAPER,
    k1: k1 ?? PAPER.k1,
    k2: k2 ?? PAPER.k2,
    output: distribution ? 'distribution' : 'best',
  };
  const isK = (k: number) => Number.isInteger(k) && k >= 1 && k <= LARGEST_K;
  if (!isK(method.k1) || (method.k2 !== 'max' && !isK(method.k2)))
    throw new Refusal(`k1 and k2 must be whole numbers from 1 to ${LARGEST_K}. k2 may also be “max”.`);
  return [method];
}

/** What was made, and what the teacher should know of it. */
export interface Outcome<T> {
  readonly result: T;
  readonly notes: readonly string[];
}

/** Gives the text of a `.sedermodel` file. Progress is reported in hundredths. */
export async function trainOn(group: Class, options: MethodOptions, progress: Progress = {}): Promise<Outcome<string>> {
  const { result, notes } = await learnFrom(group, train, options, progress);
  const summary = `Learned ${describeMethod(result.second)} from ${counted(result.learners, 'learner')}.`;
  return { result: writeModel(result), notes: [...notes, summary] };
}

export const evaluateOn = (
  group: Class,
  options: MethodOptions,
  progress: Progress = {},
): Promise<Outcome<Evaluation>> => learnFrom(group, evaluate, options, progress);

export const EVALUATION_WRITERS = {
  text: evaluationText,
  json: (evaluation: Evaluation) => `${JSON.stringify(evaluation)}\n`,
  html: evaluationPage,
};

/** The share of the time that goes to marking the answers. */
const MARKING = 0.2;

async function learnFrom<T>(
  group: Class,
  learn: (cohort: Cohort, candidates: readonly Method[]) => Work<T>,
  options: MethodOptions,
  progress: Progress,
): Promise<Outcome<T>> {
  const candidates = candidatesFor(options);
  const { language, levels } = group;
  const known = withLevels(group);
  const pace = pacer(progress, 100);

  const learners: Placed[] = [];
  for (const [done, { learner, level }] of known.entries()) {
    await pace(Math.floor((100 * MARKING * done) / known.length));
    const exam = examine(group, learner);
    if (exam.attempts.length > 0) learners.push({ evidence: evidenceOf(exam, language, levels), level });
  }
  const leftOut = (count: number, why: string) => (count > 0 ? [`Left out ${counted(count, 'learner')} ${why}.`] : []);
  const notes = [
    ...leftOut(group.learners.length - known.length, 'with no level'),
    ...leftOut(known.length - learners.length, 'with no answer'),
  ];

  const work = learn({ language: language.tag, levels, learners }, candidates);
  for (;;) {
    const step = work.next();
    if (step.done) return { result: step.value, notes };
    await pace(Math.floor(100 * (MARKING + (1 - MARKING) * step.value)));
  }
}

function withLevels({ learners, levels }: Class) {
  const known = learners.flatMap((learner) => {
    if (!learner.level) return [];
    const level = levelIndex(levels, learner.level);
    if (level >= 0) return [{ learner, level }];
    throw new Refusal(
      `${learner.source}: the level ${quoted(learner.level)} is not ${anyOf(levels)}. Correct it, or list the levels (“levels:” in the key, or --levels if there is no key).`,
    );
  });
  if (known.length === 0)
    throw new Refusal(
      'No learner has a level. Give it in a “level” column of the table, or a “level:” line at the top of each worksheet.',
    );
  return known;
}
