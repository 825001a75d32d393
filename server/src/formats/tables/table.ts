import { Refusal } from '../../core/refusal';
import { readDelimited } from './delimited';
import type { Row } from './grid';
import { decodeText } from '../text-file';

export type { Row };

export interface Sheet {
  readonly name: string;
  readonly header: readonly string[];
  /** The rows below the header that are not empty. */
  readonly rows: readonly Row[];
}

export interface Table extends Sheet {
  /** Other sheets of the workbook that have the expected headings too. */
  readonly unread: readonly string[];
}

/** Tells the cells that a header is expected to have from a title, a note or data. */
export type IsHeading = (cell: string) => boolean;

/** How far down the header may be, in rows that are not empty. */
const TOP_ROWS = 30;

/** The row near the top with most of the expected headings. */
function findHeader(rows: readonly Row[], isHeading: IsHeading) {
  const counts = rows.slice(0, TOP_ROWS).map(({ cells }) => cells.filter((cell) => cell && isHeading(cell)).length);
  const headings = Math.max(0, ...counts);
  return { headings, at: counts.indexOf(headings) };
}

/** Reads the sheet with most of the expected headings. */
export async function readTable(...input: Parameters<typeof readSheets>): Promise<Table> {
  const [best, ...others] = await readSheets(...input);
  return { ...best, unread: others.map(({ name }) => name) };
}

/** Reads CSV, TSV or XLSX. The expected headings tell the separator, the header's row and the sheets, best first. */
export async function readSheets(
  name: string,
  bytes: Uint8Array,
  isHeading: IsHeading,
  encoding?: string,
): Promise<Sheet[]> {
  if (/\.(xls|ods|numbers)$/i.test(name))
    throw new Refusal('Seder reads CSV, TSV and XLSX. Save the table as one of those.');
  const sheets = /\.xlsx$/i.test(name)
    ? await (await import('./workbook')).readWorkbook(bytes)
    : [{ name, rows: readDelimited(decodeText(bytes, encoding), (top) => findHeader(top, isHeading).headings) }];
  const found = sheets
    .map((sheet) => ({ ...sheet, ...findHeader(sheet.rows, isHeading) }))
    .sort((a, b) => b.headings - a.headings);
  if (!found.at(0)?.headings)
    throw new Refusal(
      'No row near the top has headings that Seder knows, such as “answer” and “correction”, or “learner” and the name of an exercise.',
    );
  return found
    .filter(({ headings }, rank) => rank === 0 || headings > 1)
    .map(({ name, rows, at }) => ({ name, header: rows[at].cells, rows: rows.slice(at + 1) }));
}
