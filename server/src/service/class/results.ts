import { TextDocument } from 'vscode-languageserver-textdocument';
import type { GradedLearner } from '../../core/class/grades';
import { agreement, CLOSE, type Agreement } from '../../core/class/statistics';
import { movedFinding, type Finding } from '../../core/feedback/finding';
import { counted, percent } from '../../core/text/phrases';
import { gradebook, toCsv, toXlsx } from '../../formats/gradebook';
import { toPage, type Fragment } from '../../formats/pages/page';
import { classReport } from '../../formats/pages/report';
import { toDiagnosticWithFix } from '../diagnostics';
import type { Service } from '../service';
import { gradeClass } from './grade';
import { type Progress } from '../turns';
import type { Class } from './read';

export const RESULT_FORMATS = ['text', 'json', 'csv', 'xlsx', 'html'] as const;

export type ResultFormat = (typeof RESULT_FORMATS)[number];

/** Grades a class into a file's content, piece by piece, so that a large class is never held twice. */
export async function* results(
  service: Service,
  group: Class,
  format: ResultFormat,
  progress?: Progress,
): AsyncGenerator<string | Uint8Array<ArrayBuffer>> {
  const graded = gradeClass(service, group, progress);
  if (format === 'json') yield* asJson(graded, group);
  else if (format === 'html') yield* toPage(await reportOn(service, group, false, progress));
  else {
    const learners = await collect(graded, false);
    yield format === 'text'
      ? asText(learners)
      : format === 'csv'
        ? toCsv(gradebook(learners))
        : await toXlsx(gradebook(learners));
  }
}

/** The class report. In the editor it has buttons. */
export async function reportOn(
  service: Service,
  group: Class,
  inEditor: boolean,
  progress?: Progress,
): Promise<Fragment> {
  const learners = await collect(gradeClass(service, group, progress), true);
  const { key, levels, notes, failures } = group;
  return classReport({
    title: key?.key.title ?? '',
    exercises: [...(key?.key.exercises.values() ?? [])],
    levels,
    learners,
    remarks: [...failures, ...notes],
    inEditor,
  });
}

const NONE: readonly never[] = [];

/** Keeps each learner without the analysis behind the grades, and of the findings only what a report shows. */
async function collect(graded: AsyncIterable<GradedLearner>, withFindings: boolean): Promise<GradedLearner[]> {
  const messages = new Map<string, string>();
  const shared = (message: string) => messages.get(message) ?? (messages.set(message, message), message);
  const slim = ({ start, end, code, severity, message }: Finding) => ({
    start,
    end,
    code,
    severity,
    message: shared(message),
    explanation: NONE,
    fixes: NONE,
  });
  const giving = (findings: readonly Finding[]) => () => findings;
  const learners = [];
  for await (const learner of graded) {
    const answers = learner.answers.map((answer) => ({
      ...answer,
      findings: giving(withFindings ? answer.findings().map(slim) : NONE),
    }));
    learners.push({ ...learner, answers });
  }
  return learners;
}

/** Ranges point into the worksheet, or into the answer where that came in a table. */
async function* asJson(graded: AsyncIterable<GradedLearner>, { notes, failures }: Class): AsyncGenerator<string> {
  const marked: GradedLearner[] = [];
  let opening = '{"learners":[';
  for await (const learner of graded) {
    const { name, source, carried, worksheet, score, level } = learner;
    const sheet = worksheet === undefined ? undefined : TextDocument.create('', '', 0, worksheet);
    const answers = learner.answers.map(({ name: exercise, text, offset, score, waiting, mark, findings }) => {
      const document = sheet ?? TextDocument.create('', '', 0, text);
      const diagnostics = findings().map((finding) =>
        toDiagnosticWithFix(offset ? movedFinding(finding, offset) : finding, document),
      );
      return { exercise, score, waiting: waiting === true ? true : undefined, mark, diagnostics };
    });
    yield opening + JSON.stringify({ learner: name, score, level, source, carried, answers });
    opening = ',\n';
    if ([learner, ...answers].some(({ mark }) => mark !== undefined))
      marked.push({ ...learner, answers: learner.answers.map((answer) => ({ ...answer, findings: () => NONE })) });
  }
  const found = agreement(marked);
  const largest = found?.largest.map(({ learner, answer, score, mark }) => ({
    learner,
    exercise: answer?.name,
    score,
    mark,
  }));
  yield `],${JSON.stringify({ agreement: found && { ...found, largest }, notes, failures }).slice(1)}\n`;
}

function asText(learners: readonly GradedLearner[]): string {
  const width = Math.min(
    40,
    learners.reduce((widest, { name }) => Math.max(widest, name.length), 0),
  );
  const lines = learners.map(({ name, score, level, answers }) => {
    const waiting = answers.filter((answer) => answer.waiting).length;
    const placed = level
      ? `level ${level.label}${level.provisional ? ' (provisional)' : ''}${level.interview ? ', interview' : ''}`
      : 'no level';
    return `${name.replace(/\s+/g, ' ').padEnd(width)}  ${percent(score).padStart(4)}  ${placed}${waiting > 0 ? `, ${counted(waiting, 'answer')} for you to mark` : ''}`;
  });
  const found = agreement(learners);
  return [...lines, ...(found ? agreementLines(found) : [])].map((line) => `${line}\n`).join('');
}

const agreementLines = ({ count, close, meanDifference, largest }: Agreement) => [
  '',
  `Agreement with your ${counted(count, 'mark')}: ${percent(close)} are within ${CLOSE * 100} points, and the mean difference is ${Math.round(meanDifference * 100)} points.`,
  ...largest.map(
    ({ learner, answer, score, mark }) =>
      `  ${learner}${answer ? `, ${answer.name}` : ''}: Seder ${percent(score)}, you ${percent(mark)}`,
  ),
];
