import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { hashText } from '../../src/core/learning/hash';
import { CEFR } from '../../src/core/placement/english/estimate';
import { applyEdits } from '../../src/core/text/span';
import { readData, readDataLines } from '../files';

/** A learner's text, with its correction and the learner's level. */
export interface Essay {
  readonly learner: string;
  readonly level: string;
  readonly answer: string;
  readonly correction: string;
}

export interface Corpus<Kind extends Essay = Essay> {
  readonly language: string;
  readonly essays: readonly Kind[];
}

export const filesIn = (folder: string, name: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(file))
    .sort()
    .map((file) => join(folder, file));

export const readTable = <Row>(file: string): Row[] =>
  Papa.parse<Row>(readData(file), { header: true, skipEmptyLines: true }).data;

/** An order that has nothing to do with level or task, and is the same at each run. */
const mixed = <Kind extends Essay>(essays: Kind[]) => essays.sort((a, b) => hashText(a.answer) - hashText(b.answer));

export interface ExamEssay extends Essay {
  /** The level of the exam that the learner sat, which set the task. */
  readonly exam: string;
}

/** MERLIN's German texts, from a folder of its `.txt` files. */
export function readMerlin(folder: string): Corpus<ExamEssay> {
  const essays = filesIn(folder, /\.txt$/).flatMap((file) => {
    const text = readData(file);
    const field = (pattern: RegExp) => pattern.exec(text)?.[1].trim() ?? '';
    const essay = {
      learner: field(/^Author ID:(.*)/m),
      level: field(/^Overall CEFR rating:(.*)/m),
      exam: field(/^CEFR level of test:(.*)/m),
      answer: field(/^Learner text:([^]*?)^-{16}/m),
      correction: field(/^Target hypothesis 1:([^]*?)^-{16}/m),
    };
    return CEFR.includes(essay.level) && essay.correction ? [essay] : [];
  });
  return { language: 'de', essays: mixed(essays) };
}

const COURSES = ['SPA 1', 'SPA 2', 'SPA 3', 'SPA 21', 'SPA 22', 'SPA 23', 'SPA 24'];

/** COWS-L2H's essays from the seven graded courses. */
export function readCows(folder: string): Corpus {
  const rows = filesIn(folder, /\.csv(\.gz)?$/).flatMap(
    readTable<Record<'id' | 'course' | 'essay' | 'corrected1', string>>,
  );
  const essays = mixed(
    rows
      .filter(({ course, essay, corrected1 }) => COURSES.includes(course) && essay && /\p{L}/u.test(corrected1))
      .map(({ id, course, essay, corrected1 }) => ({
        learner: id,
        level: course,
        answer: essay,
        correction: corrected1,
      })),
  );
  return { language: 'es', essays };
}

interface Submission {
  readonly id: string;
  readonly userid?: string | null;
  readonly text: string;
  readonly cefr: string;
  readonly edits: [annotator: number, [start: number, end: number, text: string | null][]][];
}

/** Write & Improve's essays, from the JSON files of BEA-2019's `train` or `dev` part, or of both. A2.i, A2.ii and A2+ are all A2. */
export function readWriteAndImprove(folder: string, part = '\\w+'): Corpus {
  const lines = filesIn(folder, new RegExp(`[ABC]\\.${part}\\.json(\\.gz)?$`)).flatMap(readDataLines);
  const essays = lines.map((line) => {
    const { id, userid, text, cefr, edits } = JSON.parse(line) as Submission;
    const changes = edits[0][1].flatMap(([start, end, to]) => (to === null ? [] : [{ start, end, text: to }]));
    return { learner: userid ?? id, level: cefr.slice(0, 2), answer: text, correction: applyEdits(text, changes) };
  });
  return { language: 'en', essays: mixed(essays) };
}

/** REALEC's essays, from JSON files with one on each line. */
export const readRealec = (folder: string): string[] =>
  filesIn(folder, /realec.*\.json(\.gz)?$/)
    .flatMap(readDataLines)
    .map((line) => (JSON.parse(line) as Pick<Submission, 'text'>).text);

/** A text with its CEFR level, or with a mark on some other scale. */
export interface Rated {
  readonly answer: string;
  readonly level: string;
}

/** The rated texts of the CSV files in a folder, by the names of their two columns. */
const readRated = (folder: string, text: string, rating: string): Rated[] =>
  filesIn(folder, /\.csv(\.gz)?$/)
    .flatMap(readTable<Record<string, string>>)
    .map((row) => ({ answer: row[text], level: row[rating] }));

export const readAsag = (folder: string): Rated[] => readRated(folder, 'text', 'cefr');
export const readIcle = (folder: string): Rated[] => readRated(folder, 'text', 'CEFR_MFRM');
export const readEllipse = (folder: string): Rated[] => readRated(folder, 'full_text', 'Overall');
