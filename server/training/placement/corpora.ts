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

export interface Corpus {
  readonly language: string;
  readonly essays: readonly Essay[];
}

export const filesIn = (folder: string, name: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(file))
    .sort()
    .map((file) => join(folder, file));

export const readTable = <Row>(file: string): Row[] =>
  Papa.parse<Row>(readData(file), { header: true, skipEmptyLines: true }).data;

/** An order that has nothing to do with level or task, and is the same at each run. */
const mixed = (essays: Essay[]) => essays.sort((a, b) => hashText(a.answer) - hashText(b.answer));

/** MERLIN's German texts, from a folder of its `.txt` files. */
export function readMerlin(folder: string): Corpus {
  const essays = filesIn(folder, /\.txt$/).flatMap((file) => {
    const text = readData(file);
    const field = (pattern: RegExp) => pattern.exec(text)?.[1].trim() ?? '';
    const essay = {
      learner: field(/^Author ID:(.*)/m),
      level: field(/^Overall CEFR rating:(.*)/m),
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

/** Write & Improve's essays, from the JSON files of BEA-2019. A2.i, A2.ii and A2+ are all A2. */
export function readWriteAndImprove(folder: string): Corpus {
  const lines = filesIn(folder, /[ABC]\.\w+\.json(\.gz)?$/).flatMap(readDataLines);
  const essays = lines.map((line) => {
    const { id, userid, text, cefr, edits } = JSON.parse(line) as Submission;
    const changes = edits[0][1].flatMap(([start, end, to]) => (to === null ? [] : [{ start, end, text: to }]));
    return { learner: userid ?? id, level: cefr.slice(0, 2), answer: text, correction: applyEdits(text, changes) };
  });
  return { language: 'en', essays: mixed(essays) };
}

/** CEFR-ASAG's short answers, at the level that most of their examiners gave. They have no corrections. */
export function readAsag(folder: string): Corpus {
  const rows = filesIn(folder, /\.csv(\.gz)?$/).flatMap(readTable<Record<'id' | 'text' | 'cefr', string>>);
  const essays = rows.map(({ id, text, cefr }) => ({ learner: id, level: cefr, answer: text, correction: '' }));
  return { language: 'en', essays };
}
