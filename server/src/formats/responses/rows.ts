// What can be wrong with a row of answers, whether it is to be graded or mined.
import { allOf, counted } from '../../core/text/phrases';
import type { Row } from '../tables/table';
import type { Messages } from './submission';

const CELLS_NAMED = 10;

/** Tells the teacher about the rows of one table. */
export class RowRemarks {
  constructor(
    private readonly file: string,
    private readonly header: readonly string[],
    private readonly messages: Messages,
  ) {}

  source({ number }: Row): string {
    return `${this.file}, row ${number}`;
  }

  /** One note for all the rows that give the same cause for doubt. */
  note(rows: readonly Row[], doubt: string): void {
    const others = rows.length > 1 ? ` and ${counted(rows.length - 1, 'other row')}` : '';
    if (rows.length > 0) this.messages.notes.push(`${this.source(rows[0])}${others}: ${doubt}`);
  }

  /** The rows whose cells stand under their headings. Any other is a failure, which starts with its `loss`. */
  readable(rows: readonly Row[], loss: (row: Row) => string): Row[] {
    const { header } = this;
    const readable = rows.filter((row) => {
      const isHeaderAgain = row.cells.every((cell, column) => cell === header[column]);
      if (isHeaderAgain) return false;
      if (!row.cells.slice(header.length).some(Boolean)) return true;
      this.messages.failures.push(
        `${this.source(row)}: ${loss(row)}, because the row has more cells than the header. An answer that holds the separator needs quotation marks around it.`,
      );
      return false;
    });
    const overlong = readable.filter(({ cells }) => cells.length > header.length);
    if (overlong.length < readable.length)
      this.note(
        overlong,
        'there are more cells than in the header. If an answer holds the separator, it needs quotation marks around it, or it is read as two.',
      );
    return readable;
  }

  /** Names the cells of these columns in which a spreadsheet may not show what was typed. */
  noteConverted(rows: readonly Row[], columns: readonly (number | undefined)[]): void {
    const wanted = new Set(columns);
    const cells = rows.flatMap(({ cells, converted = [] }) =>
      converted
        .filter(({ column }) => wanted.has(column))
        .map(({ address, column }) => `${address} (${cells[column]})`),
    );
    if (cells.length === 0) return;
    const named = cells.slice(0, CELLS_NAMED);
    if (cells.length > CELLS_NAMED) named.push(counted(cells.length - CELLS_NAMED, 'other cell'));
    this.messages.notes.push(
      `${this.file}: the spreadsheet has made a date, a time or an amount of ${allOf(named)}, so what was typed there is not known. Seder reads what is in brackets. If that is wrong, format the column as text and type it again.`,
    );
  }
}
