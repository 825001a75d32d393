import Papa from 'papaparse';
import type { GradedLearner } from '../core/class/grades';

type Cell = string | number | null;

const rounded = (score: number | null) => (score === null ? null : Number(score.toFixed(4)));

/** A row a learner: who they are, their score and level, and a column an exercise. */
export function gradebook(learners: readonly GradedLearner[]): Cell[][] {
  const carried = [...new Set(learners.flatMap((learner) => Object.keys(learner.carried)))];
  const names = learners
    .reduce((longest, { answers }) => (answers.length > longest.length ? answers : longest), learners[0].answers)
    .map(({ name }) => name);
  const rows = learners.map(({ name, score, level, answers, carried: cells }) => [
    name,
    ...carried.map((heading) => (Object.hasOwn(cells, heading) ? cells[heading] : '')),
    rounded(score),
    level?.label ?? '',
    [
      level?.provisional && 'provisional level',
      level?.interview && 'interview',
      answers.some(({ waiting }) => waiting) && 'waiting for your mark',
    ]
      .filter(Boolean)
      .join(', '),
    ...names.map((_, at) => rounded(answers.at(at)?.score ?? null)),
  ]);
  return [['learner', ...carried, 'score', 'level', 'note', ...names], ...rows];
}

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
const delimited = (rows: Cell[][], delimiter = ',') =>
  `${Papa.unparse(rows, { delimiter, escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;

/** Excel garbles Hebrew without this. */
const BYTE_ORDER_MARK = '\uFEFF';

export const toCsv = (rows: Cell[][]): string => BYTE_ORDER_MARK + delimited(rows);

/** Adds a row to the table of a teacher's own marks, with the separator that a spreadsheet may have given it. */
export function withMark(
  table = 'learner,exercise,mark',
  { learner, exercise, percent }: { learner: string; exercise: string; percent: number },
): string {
  const { delimiter } = Papa.parse(table, { preview: 1 }).meta;
  return `${BYTE_ORDER_MARK}${table.trimEnd()}\r\n${delimited([[learner, exercise, `${percent}%`]], delimiter)}`;
}

/** Text is written as text, so none of it becomes a formula. */
export async function toXlsx([header, ...rows]: Cell[][]): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeXlsx } = await import('write-excel-file/universal');
  const cell = (value: Cell) =>
    typeof value === 'string' ? { value: value.replace(/\p{Cc}/gu, ' '), type: String } : value;
  const sheet = [
    header.map((value) => ({ value: String(value), type: String, fontWeight: 'bold' as const })),
    ...rows.map((row) => row.map(cell)),
  ];
  return new Uint8Array(await (await writeXlsx(sheet, { sheet: 'Grades', stickyRowsCount: 1 }).toBlob()).arrayBuffer());
}
