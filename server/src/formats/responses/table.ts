import { Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { nameKey } from '../../core/text/words';
import type { Row, Table } from '../table';
import type { Columns, ExerciseFinder, Role } from './columns';
import type { Answer, Remarks, Submission } from './submission';

const UNFINISHED = /progress|overdue|never|abandoned|not yet started|bearbeitung|en cours|en curso|בתהליך/i;
const ANONYMOUS = /^anonymous$/i;
const MARK = /^(\d*[.,]?\d+) ?(?:(%)|\/ ?(\d*[.,]?\d+))?$/;

const decimal = (text: string) => Number(text.replace(',', '.'));

/** The day and month of 01/02/2027 cannot be told apart, so such dates leave the order of the rows to decide. */
const timeOf = (text: string) => (/^\d{4}[-/]|\d \p{L}{3,} \d{4}|^\p{L}{3,} \d/u.test(text) ? Date.parse(text) : NaN);

/** Reads the learners of a wide or a long table. */
export class ResponsesTable {
  constructor(
    private readonly file: string,
    private readonly table: Table,
    private readonly columns: Columns,
    private readonly finder: ExerciseFinder,
    private readonly remarks: Remarks,
  ) {}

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
    const rows = this.table.rows.filter((row) => this.isReadable(row));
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

  private isReadable(row: Row): boolean {
    const { header } = this.table;
    const isHeaderAgain = row.cells.every((cell, column) => cell === header[column]);
    if (isHeaderAgain || (this.columns.isMoodle && /^overall average$/i.test(row.cells[0]))) return false;
    if (!row.cells.slice(header.length).some(Boolean)) return true;
    this.remarks.failures.push(
      `${this.source(row)}: ${quoted(this.nameIn(row))} is not graded, because the row has more cells than the header. An answer that holds the separator needs quotation marks around it.`,
    );
    return false;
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
    const account = this.accountIn(row);
    const isQuiz = (roles.time ?? roles.state) !== undefined && account !== '';
    const attempt = isQuiz
      ? { account, finished: time !== '-' && !UNFINISHED.test(this.cell(row, 'state')), time: timeOf(time) }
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
    const name = this.cell(row, 'learner') || `${this.cell(row, 'firstName')} ${this.cell(row, 'surname')}`.trim();
    // An apostrophe keeps a spreadsheet from reading a name as a formula.
    return name.replace(/^'(?=[=+\-@])/, '') || (ANONYMOUS.test(account) ? '' : account) || id || `Row ${row.number}`;
  }

  /** What tells one person from another, where the table has such a thing. */
  private accountIn(row: Row): string {
    const { carried, roles } = this.columns;
    const accounts = carried
      .filter((column) => column !== roles.id || roles.time === undefined)
      .map((column) => nameKey(this.cellAt(row, column)));
    return accounts.filter((account) => account && !ANONYMOUS.test(account)).join(' ');
  }

  /** A mark is a share: 0.8, 80% or 4/5. A heading such as `mark/10` gives the whole for its column. */
  private markAt(row: Row, column: number | undefined): number | undefined {
    const text = this.cellAt(row, column);
    if (column === undefined || !text || text.startsWith('-')) return undefined;
    const heading = this.table.header[column];
    const [, points = '', percent, outOf = /\/ ?(\d*[.,]?\d+)$/.exec(heading)?.[1] ?? '1'] = (MARK.exec(text) ??
      []) as (string | undefined)[];
    const mark = points ? decimal(points) / (percent ? 100 : decimal(outOf)) : NaN;
    if (mark <= 1) return mark;
    const note = `${this.file}: some marks in ${quoted(heading)} are left out, because it is not clear what they are out of. Write them as 0.8, 80% or 4/5.`;
    if (!this.remarks.notes.includes(note)) this.remarks.notes.push(note);
    return undefined;
  }

  private source = ({ number }: Row) => `${this.file}, row ${number}`;
  private cell = (row: Row, role: Role) => this.cellAt(row, this.columns.roles[role]);
  private cellAt = ({ cells }: Row, column: number | undefined) =>
    column === undefined ? '' : (cells.at(column) ?? '');
}
