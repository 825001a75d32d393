// What each column of a responses table holds: Seder's own, Moodle's report, and the exports of Google and Microsoft Forms.
import type { Exercise, Key } from '../../core/exercise/key';
import { Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { nameKey } from '../../core/text/words';
import type { Table } from '../tables/table';

/** Headings, as {@link simplified} gives them. Moodle's follow the site's language. */
const HEADINGS = {
  learner:
    /^((learner|student|pupil|participant)(( s)? name)?|((what (is|s) )?your )?(full )?name|שם( מלא| התלמיד| הסטודנט)?|תלמיד|סטודנט)$/,
  surname: /^(surname|(last|family) ?name|nachname|nom( de famille)?|apellidos?( s)?|שם משפחה)$/,
  firstName: /^((first|given) ?name|vorname|prénom|nombre|שם פרטי)$/,
  account:
    /^(e ?mail( address| adresse)?|user ?name|(student|user) id|id number|adresse de courriel|dirección de correo|(כתובת )?(דוא ל|דואר אלקטרוני|אימייל))$/,
  /** Microsoft Forms numbers the response, not the learner. */
  id: /^id$/,
  level: /^(level|רמה)$/,
  exercise: /^(exercise|question)$/,
  answer: /^(answer|response)$/,
  correction: /^(correction|corrected)$/,
  mark: /^((human|teacher( s)?) )?mark( \d+( \d+)?)?$/,
  state: /^(state|status|état|estado|מצב)$/,
  time: /^(completed|completion time|timestamp|beendet|terminé|finalizado|הושלם|חותמת זמן)$/,
  ignored:
    /^(institution|department|started( on)?|start time|time taken|duration|last modified time|total (points|score)|score|quiz feedback|grade( \d+)*|feedback .*|.* feedback)$/,
};

export type Role = keyof typeof HEADINGS;

const ROLES = Object.keys(HEADINGS) as Role[];

/** The target of a mapping that leaves a column out. */
export const SKIP = '-';

export interface Columns {
  readonly roles: Partial<Record<Role, number>>;
  /** Those by which a gradebook knows a learner. */
  readonly carried: number[];
  readonly answers: Map<Exercise, number>;
  readonly marks: Map<Exercise, number>;
  readonly unknown: string[];
  readonly isMoodle: boolean;
}

const simplified = (text: string) =>
  nameKey(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const RESPONSE = /^(?:response|antwort|réponse|respuesta|risposta|תגובה|תשובה) (\d+)$/;
const NUMBERED = /^(?:q|question|exercise|ex|item|answer)? ?(\d+)$/;
const MOODLE_EXTRA =
  /^(?:question|right answer|frage|richtige antwort|réponse correcte|pregunta|respuesta correcta|שאלה|תשובה נכונה) \d+$/;
const MOODLE_GRADE = /\/\d+[.,]\d\d$/;
const MARK_FOR = /^(?:(?:points|mark) (.+)|(.+) (?:score|mark))$/;

/** Finds exercises by name, by prompt or by number. */
export class ExerciseFinder {
  private readonly all: readonly Exercise[];
  /** A prompt that several exercises share tells none of them. */
  private readonly byText = new Map<string, Exercise | undefined>();

  constructor(private readonly key?: Key) {
    this.all = [...(key?.exercises.values() ?? [])];
    for (const exercise of this.all) {
      const prompt = simplified(exercise.prompt);
      if (prompt) this.byText.set(prompt, this.byText.has(prompt) ? undefined : exercise);
    }
    for (const exercise of this.all) this.byText.set(simplified(exercise.name.text), exercise);
  }

  get only(): Exercise | undefined {
    return this.all.length === 1 ? this.all[0] : undefined;
  }

  named(text: string): Exercise | undefined {
    const plain = simplified(text);
    return (
      this.key?.exercises.get(nameKey(text)) ??
      (plain ? (this.byText.get(plain) ?? this.byText.get(plain.replace(/^\d+ /, ''))) : undefined)
    );
  }

  find(text: string): Exercise | undefined {
    const plain = simplified(text);
    return this.named(text) ?? this.all[Number((RESPONSE.exec(plain) ?? NUMBERED.exec(plain))?.[1]) - 1];
  }

  /** The exercise whose prompt opens a question's text, which in Moodle goes on to list the words. */
  opening(question: string): Exercise | undefined {
    const text = `${simplified(question)} `;
    return [...this.byText]
      .filter(([start]) => text.startsWith(`${start} `))
      .sort(([a], [b]) => b.length - a.length)
      .find(([start, exercise]) => !exercise || start === simplified(exercise.prompt))?.[1];
  }
}

export function roleOf(heading: string): Role | undefined {
  const plain = simplified(heading);
  return ROLES.find((role) => HEADINGS[role].test(plain));
}

/** The teacher's own mapping, from a heading to an exercise, to a heading that Seder knows, or to {@link SKIP}. */
export type Mapping = ReadonlyMap<string, string>;

export const isHeading = (finder: ExerciseFinder, mapping: Mapping) => (cell: string) =>
  mapping.has(nameKey(cell)) ||
  roleOf(cell) !== undefined ||
  finder.named(cell) !== undefined ||
  (/^\D{1,20}\d{1,3}$/.test(cell) && finder.find(cell) !== undefined);

export function readColumns({ header, rows }: Table, finder: ExerciseFinder, mapping: Mapping): Columns {
  const grade = header.findIndex((heading) => MOODLE_GRADE.test(heading) && roleOf(heading) !== 'mark');
  const isMoodle = grade >= 0 || header.some((heading) => RESPONSE.test(simplified(heading)));
  const columns: Columns = { roles: {}, carried: [], answers: new Map(), marks: new Map(), unknown: [], isMoodle };
  const firstCell = (column: number) =>
    rows.find(({ cells }) => cells[column] && cells[column] !== '-')?.cells[column] ?? '';

  /** Before the grade, Moodle's columns stand in one order in every language. */
  const roleByPlace = (column: number): Role | undefined => {
    if (column > grade) return undefined;
    if (column < 2) return column === 0 ? 'surname' : 'firstName';
    return column === grade - 2 ? 'time' : firstCell(column).includes('@') ? 'account' : 'ignored';
  };
  const assign = (exercise: Exercise, column: number) => {
    const rival = columns.answers.get(exercise);
    if (rival !== undefined) {
      throw new Refusal(
        `The columns ${quoted(header[rival])} and ${quoted(header[column])} both match the exercise ${quoted(exercise.name.text)}. Rename or map one of them.`,
      );
    }
    columns.answers.set(exercise, column);
  };

  for (const [column, written] of header.entries()) {
    const mapped = mapping.get(nameKey(written));
    const heading = mapped ?? written;
    const plain = simplified(heading);
    if (mapped === SKIP || (!heading && !firstCell(column)) || (isMoodle && !mapped && MOODLE_EXTRA.test(plain)))
      continue;

    const known = roleOf(heading) ?? (mapped ? undefined : roleByPlace(column));
    const named = finder.named(heading);
    // An exercise may be called “name” or “level”. It then gives way only to the first “learner” column and to Moodle's own.
    const role =
      named && !(plain === 'learner' && columns.roles.learner === undefined) && column > grade ? undefined : known;
    const asked =
      !mapped && RESPONSE.test(plain) && MOODLE_EXTRA.test(simplified(header[column - 1] ?? ''))
        ? finder.opening(firstCell(column - 1))
        : undefined;
    const exercise = role ? undefined : (asked ?? finder.find(heading));
    const marked = MARK_FOR.exec(plain)
      ?.slice(1)
      .map((part: string | undefined) => part && finder.find(part))
      .find(Boolean);

    if (role === 'account' || role === 'id') columns.carried.push(column);
    // An anonymous form leaves its own “Name” empty, and asks for the name in a question.
    if (role === 'learner' && columns.roles.learner !== undefined && !firstCell(columns.roles.learner))
      columns.roles.learner = column;
    else if (role && (role === 'ignored' || role === 'account' || columns.roles[role] === undefined))
      columns.roles[role] ??= column;
    else if (exercise) assign(exercise, column);
    else if (marked) columns.marks.set(marked, column);
    else if (!/^points |score$/.test(plain)) columns.unknown.push(written || `column ${column + 1}`);
  }
  return columns;
}
