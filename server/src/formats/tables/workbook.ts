import { LIMITS, tooLarge } from '../../core/limits';
import { Refusal } from '../../core/refusal';
import { demandModestGrid, filledRow, type Row } from './grid';

/** The opening tag of a row or a cell: its column, its row, and a slash if it is empty. */
const ADDRESS = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*\s)?r=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g;

/** Reads each sheet of an XLSX file. */
export async function readWorkbook(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  const { default: readXlsx } = await import('read-excel-file/universal');
  try {
    await demandModestWorkbook(bytes);
    const sheets = await readXlsx(Uint8Array.from(bytes).buffer, { parseNumber: String });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((cells, at) => filledRow(cells.map(textOf), at)),
    }));
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal('This is not an XLSX workbook, or it is damaged or has a password.');
  }
}

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
  // A spreadsheet turns an answer such as 7:30 into a time on the day before its calendar starts.
  const time = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString();
  return cell.getUTCFullYear() < 1900 ? time.slice(11, 19).replace(/^0|:00$/g, '') : time;
}

/** The reader unpacks everything and fills in every cell up to the farthest, so a small file can take all the memory. */
async function demandModestWorkbook(bytes: Uint8Array): Promise<void> {
  const { unzipSync, strFromU8 } = await import('fflate');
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
