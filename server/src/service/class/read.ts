import { readLevels } from '../../core/exercise/key';
import { defaultLevels, readLanguage, UNKNOWN_LANGUAGE } from '../../core/exercise/language-tag';
import { parseWorksheet } from '../../core/exercise/worksheet';
import { demandModestText, LIMITS } from '../../core/limits';
import { asRefusal, attempt, Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { allOf, counted } from '../../core/text/phrases';
import { nameKey } from '../../core/text/words';
import { ExerciseFinder, isHeading, readColumns } from '../../formats/responses/columns';
import type { Remarks, Submission } from '../../formats/responses/submission';
import { ResponsesTable } from '../../formats/responses/table';
import { worksheetSubmission } from '../../formats/responses/worksheet';
import { readTable } from '../../formats/tables/table';
import { decodeText } from '../../formats/text-file';
import type { OpenKey } from '../keys';
import { resolveLink } from '../links';
import type { Course } from '../placement';
import { kindOf, type Service } from '../service';
import { byName, chooseAttempts, restoreWords, type AttemptChoice } from './attempts';

/** A worksheet or a responses table. */
export interface Input {
  /** How messages name it. */
  readonly name: string;
  readonly uri: string;
  /** Throws a Refusal if the file cannot be read. */
  readonly bytes: () => Uint8Array;
}

export interface ClassOptions {
  /** The teacher's key. Without one, the key that all of the worksheets name is used. */
  readonly key?: OpenKey;
  /** What a key would say, where there is none. */
  readonly language?: string;
  readonly levels?: string;
  readonly encoding?: string;
  /** From the heading of a column to an exercise, to a heading that Seder knows, or to `-` to leave it out. */
  readonly columns?: Readonly<Record<string, string>>;
  readonly attempt?: AttemptChoice;
}

export interface Class extends Remarks, Course {
  readonly key?: OpenKey;
  /** In the order of the input. */
  readonly learners: readonly Submission[];
}

/** Reads what a class handed in. A file that cannot be read is named among the failures, and the others go on. */
export async function readClass(service: Service, inputs: readonly Input[], options: ClassOptions): Promise<Class> {
  const remarks: Remarks = { notes: [], failures: [], unknownColumns: [] };
  const key = options.key ?? (await keyOfWorksheets(service, inputs, options, remarks));
  key?.demandSound();

  const [learners, marks]: Submission[][][] = [[], []];
  for (const input of inputs) {
    const read = await readInput(input, key, options, remarks).catch(asRefusal);
    if (read instanceof Refusal) remarks.failures.push(`${input.name}: ${read.message}`);
    else (read.marksOnly ? marks : learners).push(read.submissions);
  }
  const all = learners.flat();
  if (all.length === 0) throw new Refusal(remarks.failures.join('\n') || 'There are no learners in this input.');
  noteNamesakes(all, remarks);
  addMarks(all, marks.flat(), remarks);

  const tag = key?.key.language ?? (options.language ? readLanguage(options.language) : guessLanguage(all));
  const levels = key?.key.levels ?? (options.levels ? readLevels(options.levels) : defaultLevels(tag));
  const language = await service.languages.forExercises(tag);
  return { ...remarks, notes: abridged(remarks.notes), key, language, levels, learners: all };
}

const isWorksheet = ({ name }: Input) => kindOf(name) === 'seder';

function worksheetText(input: Input, { encoding }: ClassOptions): string {
  const text = decodeText(input.bytes(), encoding);
  demandModestText(text);
  return text;
}

/** A file that is nothing like a class would otherwise bury what matters. */
const abridged = (notes: string[]) =>
  notes.length <= LIMITS.problems
    ? notes
    : [
        ...notes.slice(0, LIMITS.problems),
        `These are the first ${LIMITS.problems} of ${counted(notes.length, 'note')}.`,
      ];

const guessLanguage = (learners: readonly Submission[]) =>
  /[א-ת]/.test(learners[0].answers.at(0)?.correction ?? '') ? 'he' : UNKNOWN_LANGUAGE;

async function readInput(input: Input, key: OpenKey | undefined, options: ClassOptions, remarks: Remarks) {
  if (isWorksheet(input)) {
    const text = worksheetText(input, options);
    if (!key) throw new Refusal('Name the teacher’s key with --key.');
    return {
      marksOnly: false,
      submissions: [worksheetSubmission(input.name, text, parseWorksheet(text), key.key, remarks)],
    };
  }

  const finder = new ExerciseFinder(key?.key);
  const mapping = new Map(
    Object.entries(options.columns ?? {}).map(([heading, target]) => [nameKey(heading), target.trim()]),
  );
  const table = await readTable(input.name, input.bytes(), isHeading(finder, mapping), options.encoding);
  const columns = readColumns(table, finder, mapping);
  if (!key && columns.roles.correction === undefined)
    throw new Refusal('This table has no “correction” column, so it needs a key. Name one with --key.');
  remarks.unknownColumns.push(...columns.unknown);
  for (const heading of columns.unknown)
    remarks.notes.push(
      `${input.name}: the column ${quoted(heading)} matches no exercise, so it is left out. To use it, rename it or map it with --map.`,
    );
  for (const sheet of table.unread)
    remarks.notes.push(
      `${input.name}: the sheet ${quoted(sheet)} is not read. To grade it, save it as a file of its own.`,
    );
  const absent = [...(key?.key.exercises.values() ?? [])].filter(
    (exercise) => columns.answers.size > 0 && !columns.answers.has(exercise),
  );
  if (absent.length > 0)
    remarks.notes.push(
      `${input.name}: there is no column for ${allOf(absent.map(({ name }) => quoted(name.text)))}, which counts as unanswered.`,
    );

  const responses = new ResponsesTable(input.name, table, columns, finder, remarks);
  const submissions = responses.submissions();
  return {
    marksOnly: responses.isMarksOnly,
    submissions: key
      ? chooseAttempts(
          submissions.map((each) => restoreWords(each, key)),
          key,
          options.attempt ?? 'last',
          remarks,
        )
      : submissions,
  };
}

/** One learner's worksheet must not decide how the others are graded, so all must name the same key. */
async function keyOfWorksheets(
  service: Service,
  inputs: readonly Input[],
  options: ClassOptions,
  { notes }: Remarks,
): Promise<OpenKey | undefined> {
  const named = inputs.filter(isWorksheet).flatMap((input) => {
    const link = attempt(() =>
      resolveLink(input.uri, parseWorksheet(worksheetText(input, options)).key?.text ?? '', '.sederkey'),
    );
    return link instanceof Refusal ? [] : link;
  });
  const [uri, other] = [...new Set(named)] as (string | undefined)[];
  if (other) throw new Refusal('The worksheets name different keys. Name the teacher’s key with --key.');
  if (!uri) return undefined;
  const name = decodeURIComponent(uri.replace(/^.*\//, ''));
  const key = await service.keys.read(uri).catch(asRefusal);
  if (key instanceof Refusal)
    throw new Refusal(
      `The worksheets name the key ${quoted(name)}, which cannot be read. ${key.message} Name the teacher’s key with --key.`,
    );
  notes.push(`The key is ${quoted(name)}, which the worksheets name. To use another, name it with --key.`);
  return key;
}

function noteNamesakes(learners: readonly Submission[], { notes }: Remarks): void {
  for (const group of byName(learners).values()) {
    if (group.length > 1)
      notes.push(
        `${quoted(group[0].name)} is there ${counted(group.length, 'time')} (${group
          .slice(0, 5)
          .map(({ source }) => source)
          .join('; ')}). Each is graded apart.`,
      );
  }
}

/** A table of marks alone gives the teacher's marks for answers in other files. A later mark replaces an earlier one. */
function addMarks(learners: readonly Submission[], marked: readonly Submission[], { notes }: Remarks): void {
  const groups = byName(learners);
  for (const { name, source, answers } of marked) {
    const group = groups.get(nameKey(name)) ?? [];
    if (group.length !== 1)
      notes.push(
        `${source}: ${group.length > 0 ? 'several learners are' : 'no learner is'} named ${quoted(name)}, so these marks are left out.`,
      );
    for (const answer of group.length === 1 ? group[0].answers : []) {
      answer.mark = answers.find(({ exercise }) => exercise === answer.exercise)?.mark ?? answer.mark;
    }
  }
}
