import Papa from 'papaparse';
import { LIMITS } from '../core/limits';
import { Refusal } from '../core/refusal';
import { counted } from '../core/text/phrases';
import { decodeText } from './text-file';

export interface Row {
  /** As a spreadsheet shows it, from 1. */
  readonly number: number;
  /** Without the spaces around them. */
  readonly cells: readonly string[];
}

export interface Table {
  readonly header: readonly string[];
  /** The rows below the header that are not empty. */
  readonly rows: readonly Row[];
  /** Other sheets of the workbook that have the expected headings too. */
  readonly unread: readonly string[];
}

/** Tells the cells that a header is expected to have from a title, a note or data. */
export type IsHeading = (cell: string) => boolean;

const SEPARATORS = [',', ';', '\t', '|'];
/** How far down the header may be. */
const TOP_ROWS = 30;

const trimmed = (cell: string) => cell.replace(/^[\s\p{Cf}]+/u, '').trimEnd();

/** The row near the top with most of the expected headings. */
function findHeader(grid: readonly (readonly string[])[], isHeading: IsHeading) {
  const counts = grid
    .slice(0, TOP_ROWS)
    .map((cells) => cells.filter((cell) => cell && isHeading(trimmed(cell))).length);
  const headings = Math.max(0, ...counts);
  return { headings, at: counts.indexOf(headings) };
}

/** Reads CSV, TSV or XLSX. The expected headings tell the separator, the sheet and the row of the header. */
export async function readTable(
  name: string,
  bytes: Uint8Array,
  isHeading: IsHeading,
  encoding?: string,
): Promise<Table> {
  if (/\.(xls|ods|numbers)$/i.test(name))
    throw new Refusal('Seder reads CSV, TSV and XLSX. Save the table as one of those.');
  const sheets = /\.xlsx$/i.test(name)
    ? await readWorkbook(bytes)
    : [{ name, grid: readDelimited(decodeText(bytes, encoding), isHeading) }];
  const found = sheets
    .map((sheet) => ({ ...sheet, ...findHeader(sheet.grid, isHeading) }))
    .sort((a, b) => b.headings - a.headings);
  const best = found.at(0);
  if (!best?.headings)
    throw new Refusal(
      'No row near the top has headings that Seder knows, such as “answer” and “correction”, or “learner” and the name of an exercise.',
    );
  if (best.grid.length > LIMITS.rows)
    throw new Refusal(`The table is too long: the limit is ${counted(LIMITS.rows, 'row')}.`);
  const rows = best.grid.map((cells, at) => ({ number: at + 1, cells: cells.map(trimmed) }));
  return {
    header: rows[best.at].cells,
    rows: rows.slice(best.at + 1).filter(({ cells }) => cells.some(Boolean)),
    unread: found.slice(1).flatMap((sheet) => (sheet.headings > 1 ? sheet.name : [])),
  };
}

/** A table that is typed by hand has spaces before its quoted cells, which would make their quotation marks mere text. */
const unpadded = (text: string, delimiter: string) =>
  text.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,1000}") *(?=[${delimiter}]|$)`, 'gm'), '$1$2');

function readDelimited(source: string, isHeading: IsHeading): string[][] {
  const text = source.replace(/\r\n?/g, '\n');
  const headings = SEPARATORS.map(
    (delimiter) => findHeader(Papa.parse<string[]>(text, { delimiter, preview: TOP_ROWS }).data, isHeading).headings,
  );
  const delimiter = SEPARATORS[headings.indexOf(Math.max(...headings))];
  const { data, errors } = Papa.parse<string[]>(unpadded(text, delimiter), { delimiter, preview: LIMITS.rows + 1 });
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken)
    throw new Refusal(
      `Row ${(broken.row ?? 0) + 1} has a quotation mark that is not closed or not doubled, so the cells after it cannot be told apart.`,
    );
  return data;
}

async function readWorkbook(bytes: Uint8Array) {
  const { default: readXlsx } = await import('read-excel-file/universal');
  const sheets = await readXlsx(Uint8Array.from(bytes).buffer, { parseNumber: String }).catch(() => {
    throw new Refusal('This is not an XLSX workbook, or it is damaged or has a password.');
  });
  const text = (cell: unknown) =>
    cell instanceof Date
      ? cell.toISOString()
      : typeof cell === 'string' || typeof cell === 'boolean'
        ? String(cell)
        : '';
  return sheets.map(({ sheet, data }) => ({ name: sheet, grid: data.map((cells) => cells.map(text)) }));
}
