import Papa from 'papaparse';
import { attempt, Refusal } from '../../core/refusal';
import { demandModestGrid, filledRow, type Row } from './grid';

const SEPARATORS = [',', ';', '\t', '|'];
/** The separator is told from this many characters at the top. */
const SAMPLE = 100_000;

/** A table that is typed by hand has spaces before its quoted cells, which would make their quotation marks mere text. */
const unpadded = (text: string, delimiter: string) =>
  text.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,1000}") *(?=[${delimiter}]|$)`, 'gm'), '$1$2');

/** Reads CSV or TSV, with the separator under which the top rows get the highest `rating`. */
export function readDelimited(source: string, rating: (top: Row[]) => number): Row[] {
  const text = source.replace(/\r\n?/g, '\n');
  const ratings = SEPARATORS.map((delimiter) =>
    rating(Papa.parse<string[]>(text.slice(0, SAMPLE), { delimiter }).data.flatMap(filledRow)),
  );
  const delimiter = SEPARATORS[ratings.indexOf(Math.max(...ratings))];
  const quoting = attempt(() => rowsOf(unpadded(text, delimiter), { delimiter }));
  if (!(quoting instanceof Refusal)) return quoting;
  // Google Sheets quotes no cell of a TSV file, so there a quotation mark is only text.
  const literal = delimiter === '\t' ? rowsOf(text, { delimiter, fastMode: true }) : [];
  if (new Set(literal.map(({ cells }) => cells.length)).size === 1) return literal;
  throw quoting;
}

function rowsOf(text: string, config: Papa.ParseConfig): Row[] {
  const rows: Row[] = [];
  let [read, widest] = [0, 0];
  Papa.parse<string[]>(text, {
    ...config,
    step({ data, errors }) {
      if (errors.length > 0)
        throw new Refusal(
          `Row ${read + 1} has a quotation mark that is not closed or not doubled, so the cells after it cannot be told apart.`,
        );
      if (data.some(Boolean)) {
        widest = Math.max(widest, data.length);
        demandModestGrid(read + 1, widest);
        rows.push(...filledRow(data, read));
      }
      read++;
    },
  });
  return rows;
}
