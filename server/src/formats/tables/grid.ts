import { LIMITS, tooLarge } from '../../core/limits';

/** A cell that a spreadsheet has made a date or the like, so that what was typed is lost. */
export interface Converted {
  /** From 0. */
  readonly column: number;
  /** Such as B2. */
  readonly address: string;
  /** In milliseconds, if it is a date or a time. */
  readonly time?: number;
}

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  /** Without the spaces around them. */
  readonly cells: readonly string[];
  readonly converted?: readonly Converted[];
}

/** A line that is drawn with signs, or the fence of a table that was copied from Markdown. */
const RULE = /^[-=_~`]{3,}$/;

const trimmed = (cell: string) => cell.replace(/^[\s\p{Cf}]+/u, '').trimEnd();

/** The row at an index of a grid, in a list of its own, or nothing if it is empty or only a rule. */
export function filledRow(written: readonly string[], at: number): Row[] {
  if (written.some(({ length }) => length > LIMITS.documentLength))
    throw tooLarge(`A cell in row ${at + 1}`, LIMITS.documentLength, 'character');
  const cells = written.map(trimmed);
  return cells.some((cell) => cell && !RULE.test(cell)) ? [{ number: at + 1, cells }] : [];
}

/** Refuses a table whose cells reach this far. */
export function demandModestGrid(rows: number, columns: number): void {
  const what = `The table, which reaches row ${rows} and column ${columns},`;
  if (rows > LIMITS.rows) throw tooLarge(what, LIMITS.rows, 'row');
  if (columns > LIMITS.columns) throw tooLarge(what, LIMITS.columns, 'column');
  if (rows * columns > LIMITS.cells) throw tooLarge(what, LIMITS.cells, 'cell');
}
