// A spreadsheet stores what was typed as 50%, $5 or May 5 as a number, and shows it through a number format.
import { Parser } from 'htmlparser2';
import { format, getFormatDateInfo, getFormatFromId, getFormatInfo, round } from 'numfmt';

/** Gives the XML at a path in the workbook's archive, or nothing. */
export type PartReader = (path: string) => string;

export interface NumberFormat {
  readonly code: string;
  /** A built-in format has the currency of whoever opens the workbook. */
  readonly isBuiltIn: boolean;
}

export interface Shown {
  readonly text: string;
  /** Whether other text than this may have been typed. */
  readonly isDoubtful: boolean;
}

/** Spreadsheets allow no longer one. */
const LONGEST_CODE = 255;
/** The digits of a number that a spreadsheet keeps. */
const PRECISION = 15;
const MS_A_DAY = 86_400_000;
/** Where JavaScript's calendar starts, in a spreadsheet's days. */
const EPOCH = 25_569;

type Attributes = Partial<Record<string, string>>;

/** Visits each opening tag, with its name and its parent's less their namespaces. It builds no tree, to spare memory. */
function eachTag(xml: string, visit: (name: string, attributes: Attributes, parent?: string) => void): void {
  const open: string[] = [];
  const onopentag = (tag: string, attributes: Attributes) => {
    const name = tag.slice(tag.indexOf(':') + 1);
    visit(name, attributes, open.at(-1));
    open.push(name);
  };
  new Parser({ onopentag, onclosetag: () => open.pop() }, { xmlMode: true }).end(xml);
}

/** Finds the number formats of a workbook's cells, which its reader does not tell. */
export class NumberFormats {
  private readonly sheetPaths = new Map<string | undefined, string | undefined>();
  /** By the number of a cell's style. */
  private readonly formats: NumberFormat[] = [];

  constructor(private readonly read: PartReader) {
    const paths = new Map<string | undefined, string>();
    eachTag(read('xl/_rels/workbook.xml.rels'), (_, { Id, Type, Target = '' }) => {
      const path = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      paths.set(Type?.endsWith('/styles') ? 'styles' : Id, path);
    });
    eachTag(read('xl/workbook.xml'), (tag, attributes) => {
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      if (tag === 'sheet') this.sheetPaths.set(attributes.name, paths.get(id));
    });
    const codes = new Map<string, string>();
    eachTag(read(paths.get('styles') ?? 'xl/styles.xml'), (_, { numFmtId = '0', formatCode = '' }, parent) => {
      if (parent === 'numFmts' && formatCode.length <= LONGEST_CODE) codes.set(numFmtId, formatCode);
      if (parent !== 'cellXfs') return;
      const code = codes.get(numFmtId);
      this.formats.push({ code: code ?? getFormatFromId(Number(numFmtId)), isBuiltIn: code === undefined });
    });
  }

  /** Visits the cells of a sheet that have a format, by their addresses, such as B2. */
  eachCell(sheet: string, visit: (address: string, format: NumberFormat) => void): void {
    if (this.formats.every(({ code }) => /^general$/i.test(code))) return;
    eachTag(this.read(this.sheetPaths.get(sheet) ?? ''), (tag, { r: address, s: style = '0' }) => {
      const format = this.formats.at(Number(style));
      if (tag === 'c' && address && format) visit(address, format);
    });
  }
}

/** A number or a date as its format shows it, except that no digit is rounded away. */
export function shown(stored: number | Date, { code, isBuiltIn }: NumberFormat): Shown | undefined {
  const value = stored instanceof Date ? stored.getTime() / MS_A_DAY + EPOCH : stored;
  const { type, maxDecimals } = getFormatInfo(code);
  const as = (pattern: string, isDoubtful: boolean) => ({
    text: format(pattern, value, { throws: false }),
    isDoubtful,
  });
  switch (type) {
    case 'percent':
      // 12.5% gets a format with two decimals.
      return { text: `${Number((value * 100).toPrecision(PRECISION))}%`, isDoubtful: false };
    case 'date':
    case 'datetime':
      return as(code, true);
    case 'time': {
      // Some spreadsheets give 7:30 a format with seconds, and a clock of their own choice.
      const { seconds } = getFormatDateInfo(code);
      const isPadded = seconds && as('ss', true).text === '00';
      return as(isPadded ? (code.startsWith('[h') ? '[h]:mm' : 'h:mm') : code, seconds);
    }
    case 'fraction':
      return as(code, false);
    case 'currency':
    case 'grouped':
    case 'number':
      return round(value, maxDecimals) === value ? as(code, isBuiltIn && type === 'currency') : undefined;
    default:
      return undefined;
  }
}
