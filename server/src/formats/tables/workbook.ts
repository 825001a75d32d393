import { strFromU8, unzipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { LIMITS, tooLarge } from '../../core/limits';
import { Refusal } from '../../core/refusal';
import { demandModestGrid, filledRow, type Converted, type Row } from './grid';
import { NumberFormats, shown } from './number-formats';

/** The opening tag of a row or a cell: its column, its row, and a slash if it is empty. */
const ADDRESS = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*\s)?r=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g;

/** A number with all its stored digits, which a long ID needs. */
class Digits {
  constructor(readonly text: string) {}
}

/** Reads each sheet of an XLSX file, with its cells as a spreadsheet shows them. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    demandModestWorkbook(bytes);
    const sheets = await readXlsx(Uint8Array.from(bytes).buffer, { parseNumber: (text) => new Digits(text) });
    const formats = numberFormatsOf(bytes);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(sheet, data, formats) }));
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal('This is not an XLSX workbook, or it is damaged or has a password.');
  }
}

function numberFormatsOf(bytes: Uint8Array): NumberFormats {
  const partsAt = (path: string) => Object.values(unzipSync(bytes, { filter: ({ name }) => name === path }));
  return new NumberFormats((path) =>
    partsAt(path)
      .map((part) => strFromU8(part))
      .join(''),
  );
}

function rowsOf(sheet: string, data: unknown[][], formats: NumberFormats): Row[] {
  const converted = new Map<number, Converted[]>();
  formats.eachCell(sheet, (address, format) => {
    const [letters, digits] = address.split(/(\d+)/);
    const [row, column] = [Number(digits) - 1, columnNumber(letters) - 1];
    const cell = data.at(row)?.at(column);
    const stored = cell instanceof Digits ? Number(cell.text) : cell instanceof Date ? cell : undefined;
    const seen = stored === undefined ? undefined : shown(stored, format);
    if (!seen) return;
    data[row][column] = seen.text;
    if (!seen.isDoubtful) return;
    if (!converted.has(row)) converted.set(row, []);
    converted.get(row)?.push({ column, address, time: cell instanceof Date ? cell.getTime() : undefined });
  });
  return data.flatMap((cells, at) =>
    filledRow(cells.map(textOf), at).map((row) => (converted.has(at) ? { ...row, converted: converted.get(at) } : row)),
  );
}

function textOf(cell: unknown): string {
  if (cell instanceof Digits) return cell.text;
  if (cell instanceof Date) return cell.toISOString();
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

/** The reader unpacks everything and fills in every cell up to the farthest, so a small file can take all the memory. */
function demandModestWorkbook(bytes: Uint8Array): void {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      if (size > LIMITS.fileBytes) throw tooLarge('The workbook, once unpacked,', LIMITS.fileBytes, 'byte');
      return true;
    },
  });
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 0];
    for (const [, letters, row, slash] of strFromU8(part).matchAll(ADDRESS)) {
      // Spreadsheets save many rows and cells that have only a style. Those cost little.
      if ((!letters || slash) && Number(row) <= LIMITS.rows) continue;
      rows = Math.max(rows, Number(row));
      columns = Math.max(columns, columnNumber(letters));
    }
    demandModestGrid(rows, columns);
  }
}

const columnNumber = (letters: string) =>
  Array.from(letters).reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
