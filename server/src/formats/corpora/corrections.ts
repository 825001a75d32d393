import type { Correction } from '../../core/english/word-order/pairs';
import { isWord } from '../../core/english/word-order/extraction';
import { Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { roleOf } from '../responses/columns';
import { RowRemarks } from '../responses/rows';
import type { Messages } from '../responses/submission';
import { readSheets, type Row, type Sheet } from '../tables/table';
import { decodeText } from '../text-file';
import { detokenise } from './detokenise';
import { correctedTokens, parseM2 } from './m2';

export interface SourcedCorrection extends Correction {
  /** The file, and the row or the sentence. */
  readonly source: string;
}

const COLUMNS = ['answer', 'correction'];

/** Reads an M2 file, as its first annotator corrected it, or each sheet with the columns `answer` and `correction`. */
export async function readCorrections(
  name: string,
  bytes: Uint8Array,
  messages: Messages,
  encoding?: string,
): Promise<SourcedCorrection[]> {
  if (/\.m2$/i.test(name)) {
    return parseM2(decodeText(bytes, encoding)).map(({ tokens, annotations: [[, edits]] }, at) => ({
      original: detokenise(tokens).text,
      corrected: detokenise(correctedTokens(tokens, edits)).text,
      source: `${name}, sentence ${at + 1}`,
    }));
  }
  const sheets = await readSheets(name, bytes, (cell) => COLUMNS.includes(roleOf(cell) ?? ''), encoding);
  return sheets.flatMap((sheet) =>
    correctionsIn(sheet, sheets.length > 1 ? `${name}, sheet ${quoted(sheet.name)}` : name, messages),
  );
}

function correctionsIn({ header, rows }: Sheet, source: string, messages: Messages): SourcedCorrection[] {
  const [answer, correction] = COLUMNS.map((column) => columnOf(header, column));
  const remarks = new RowRemarks(source, header, messages);
  const readable = remarks.readable(rows, () => 'the answer is not mined');
  remarks.noteConverted(readable, [answer, correction]);

  // A dash or a tick is no text.
  const has = ({ cells }: Row, column: number) => isWord(cells.at(column) ?? '');
  const lacking = (absent: number, present: number) => readable.filter((row) => !has(row, absent) && has(row, present));
  remarks.note(lacking(correction, answer), 'an answer with no correction is not mined.');
  remarks.note(lacking(answer, correction), 'a correction with no answer is not mined.');
  return readable
    .filter((row) => has(row, answer) && has(row, correction))
    .map((row) => ({ original: row.cells[answer], corrected: row.cells[correction], source: remarks.source(row) }));
}

function columnOf(header: readonly string[], name: string): number {
  const places = header.flatMap((cell, place) => (roleOf(cell) === name ? [place] : []));
  if (places.length !== 1) throw new Refusal(`The table needs one column headed “${name}”, and has ${places.length}.`);
  return places[0];
}
