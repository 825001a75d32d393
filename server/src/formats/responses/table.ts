import { Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { nameKey } from '../../core/text/words';
import type { Row, Table } from '../tables/table';
import type { Columns, ExerciseFinder, Role } from './columns';
import { marksIn, type Marks } from './marks';
import { RowRemarks } from './rows';
import type { Answer, Remarks, Submission } from './submission';
import { timeOf } from './times';

const UNFINISHED = /progress|overdue|never|abandoned|not yet started|bearbeitung|en cours|en curso|בתהליך/i;
/** What stands in an e-mail or ID column for a learner who has none. */
const NO_ACCOUNT = /^(anonymous|n\/?a|none|unknown|[^\p{L}\p{N}]*)$/iu;

const unnamed = ({ number }: Row) => `Row ${number}`;

/** Reads the learners of a wide or a long table. */
export class ResponsesTable {
  private readonly markColumns = new Map<number, Marks>();
  private readonly rowRemarks: RowRemarks;

  constructor(
    private readonly file: string,
    private readonly table: Table,
    private readonly columns: Columns,
    private readonly finder: ExerciseFinder,
    private readonly remarks: Remarks,
  ) {
    this.rowRemarks = new RowRemarks(file, table.header, remarks);
  }

  /** Whether the table only gives marks for answers that are elsewhere. */
  get isMarksOnly(): boolean {
    const { roles, answers, marks } = this.columns;
    return (
      answers.size === 0 &&
      roles.answer === undefined &&
      (marks.size > 0 || (roles.mark !== undefined && roles.exercise !== undefined))
    );
  }

  submissions(): Submission[] {
    const { roles, answers, marks } = this.columns;
    const rows = this.rowRemarks.readable(
      this.table.rows.filter((row) => !this.isMoodleAverage(row)),
      (row) => `${quoted(this.nameIn(row))} is not graded`,
    );
    this.noteDoubts(rows);
    if (answers.size + marks.size > 0) return rows.map((row) => this.wide(row));
    if (roles.answer === undefined && !this.isMarksOnly) {
      throw new Refusal(
        'No column holds answers. Head each with the name, prompt or number of an exercise of the key, or use “answer” with “exercise” or “correction”.',
      );
    }
    if (roles.exercise === undefined && roles.correction === undefined && !this.finder.only) {
      throw new Refusal('The “answer” column needs an “exercise” or a “correction” column beside it.');
    }
    return this.long(rows);
  }

  /** Rows that are graded, but perhaps not as the teacher meant. */
  private noteDoubts(rows: readonly Row[]): void {
    const { roles, answers, marks } = this.columns;
    const typed = [roles.answer, roles.correction, roles.mark, roles.level, ...answers.values(), ...marks.values()];
    this.rowRemarks.noteConverted(rows, typed);
    if (roles.learner !== undefined)
      this.rowRemarks.note(
        rows.filter((row) => this.nameIn(row) === unnamed(row)),
        'no learner is named. Each such row is graded as a learner of its own.',
      );
  }

  /** Moodle ends its report with a label and a mean grade, in the site's language. A learner there always has a first name. */
  private isMoodleAverage(row: Row): boolean {
    const { isMoodle, roles, answers } = this.columns;
    const hasAnswers = [...answers.values()].some((column) => /\p{L}/u.test(this.cellAt(row, column)));
    return (
      isMoodle && roles.firstName !== undefined && !this.cell(row, 'firstName') && !this.accountIn(row) && !hasAnswers
    );
  }

  private wide(row: Row): Submission {
    const { answers, marks, roles, isMoodle } = this.columns;
    const given = [...new Set([...answers.keys(), ...marks.keys()])].map((exercise): Answer => {
      const text = this.cellAt(row, answers.get(exercise));
      return {
        exercise,
        text: text === '-' ? '' : text,
        mark: this.markAt(row, marks.get(exercise)),
        abridged: isMoodle,
      };
    });
    const time = this.cell(row, 'time');
    const stored = row.converted?.find(({ column }) => column === roles.time)?.time;
    const account = this.accountIn(row);
    const isQuiz = (roles.time ?? roles.state) !== undefined && account !== '';
    const attempt = isQuiz
      ? { account, finished: time !== '-' && !UNFINISHED.test(this.cell(row, 'state')), time: stored ?? timeOf(time) }
      : undefined;
    return { ...this.learner(row), answers: given, mark: this.markAt(row, roles.mark), attempt };
  }

  private long(rows: readonly Row[]): Submission[] {
    const submissions: Submission[] = [];
    const latest = new Map<string, Submission>();
    const unknown = new Set<string>();
    for (const row of rows) {
      const [named, correction, level] = [
        this.cell(row, 'exercise'),
        this.cell(row, 'correction'),
        this.cell(row, 'level'),
      ];
      const exercise = named ? this.finder.find(named) : correction ? undefined : this.finder.only;
      const identity = `${nameKey(this.nameIn(row))}\n${this.accountIn(row)}`;
      let learner = latest.get(identity);
      // A second answer to one exercise may be a namesake's, so it starts a learner of its own.
      if (!learner || (exercise && learner.answers.some((answer) => answer.exercise === exercise))) {
        latest.set(identity, (learner = this.learner(row)));
        submissions.push(learner);
      }
      if (level && learner.level && nameKey(level) !== nameKey(learner.level)) {
        this.remarks.notes.push(
          `${this.source(row)}: ${quoted(learner.name)} has the level ${quoted(level)} here and ${quoted(learner.level)} above. The first counts.`,
        );
      }
      learner.level ??= level || undefined;

      const text = this.cell(row, 'answer');
      if (exercise ?? correction)
        learner.answers.push({
          text,
          exercise,
          correction: correction || undefined,
          mark: this.markAt(row, this.columns.roles.mark),
        });
      else if (named) unknown.add(named);
      else if (text)
        this.remarks.notes.push(
          `${this.source(row)}: an answer of ${quoted(learner.name)} has no exercise or correction, so it is not graded.`,
        );
    }
    for (const name of unknown)
      this.remarks.notes.push(`${this.file}: the key has no exercise ${quoted(name)}, so its answers are not graded.`);
    return submissions;
  }

  private learner(row: Row): Submission {
    const carried = Object.fromEntries(
      this.columns.carried.map((column) => [this.table.header[column], this.cellAt(row, column)]),
    );
    return {
      name: this.nameIn(row),
      source: this.source(row),
      level: this.cell(row, 'level') || undefined,
      carried,
      answers: [],
    };
  }

  private nameIn(row: Row): string {
    const [account, id] = [this.cell(row, 'account'), this.cell(row, 'id')];
    const [given, surname] = [this.cell(row, 'learner') || this.cell(row, 'firstName'), this.cell(row, 'surname')];
    const isWhole = this.cell(row, 'learner').includes(surname);
    const name = isWhole ? given : `${given} ${surname}`.trim();
    // An apostrophe keeps a spreadsheet from reading a name as a formula.
    return name.replace(/^'(?=[=+\-@])/, '') || (NO_ACCOUNT.test(account) ? '' : account) || id || unnamed(row);
  }

  /** What tells one person from another, where the table has such a thing. */
  private accountIn(row: Row): string {
    const { carried, roles } = this.columns;
    const accounts = carried
      .filter((column) => column !== roles.id || roles.time === undefined)
      .map((column) => nameKey(this.cellAt(row, column)));
    return accounts.filter((account) => !NO_ACCOUNT.test(account)).join(' ');
  }

  private markAt(row: Row, column: number | undefined): number | undefined {
    if (column === undefined) return undefined;
    const marks = this.markColumns.get(column) ?? this.readMarks(column);
    return marks.shares.get(this.cellAt(row, column));
  }

  private readMarks(column: number): Marks {
    const heading = this.table.header[column];
    const cells = this.table.rows.map((row) => this.cellAt(row, column));
    const marks = marksIn(heading, cells);
    if (marks.someUnclear)
      this.remarks.notes.push(
        `${this.file}: some marks in ${quoted(heading)} are left out, because it is not clear what they are out of. Write them as 0.8, 80% or 4/5.`,
      );
    this.markColumns.set(column, marks);
    return marks;
  }

  private source = (row: Row) => this.rowRemarks.source(row);
  private cell = (row: Row, role: Role) => this.cellAt(row, this.columns.roles[role]);
  private cellAt = ({ cells }: Row, column: number | undefined) =>
    column === undefined ? '' : (cells.at(column) ?? '');
}
