import type { Correction } from '../../core/english/word-order/pairs';
import { Refusal } from '../../core/refusal';
import { nameKey } from '../../core/text/words';
import { detokenise } from './detokenise';
import { correctedTokens, parseM2 } from './m2';
import { readTable } from '../tables/table';
import { decodeText } from '../text-file';

const COLUMNS = ['answer', 'correction'];

/** Reads an M2 file, as its first annotator corrected it, or a table with the columns `answer` and `correction`. */
export async function readCorrections(name: string, bytes: Uint8Array, encoding?: string): Promise<Correction[]> {
  if (/\.m2$/i.test(name)) {
    return parseM2(decodeText(bytes, encoding)).map(({ tokens, annotations: [[, edits]] }) => ({
      original: detokenise(tokens).text,
      corrected: detokenise(correctedTokens(tokens, edits)).text,
    }));
  }
  const { header, rows } = await readTable(name, bytes, (cell) => COLUMNS.includes(nameKey(cell)), encoding);
  const [answer, correction] = COLUMNS.map((column) => columnOf(header, column));
  return rows
    .map(({ cells }) => ({ original: cells.at(answer) ?? '', corrected: cells.at(correction) ?? '' }))
    .filter(({ original, corrected }) => original && corrected);
}

function columnOf(header: readonly string[], name: string): number {
  const places = header.flatMap((cell, place) => (nameKey(cell) === name ? [place] : []));
  if (places.length !== 1) throw new Refusal(`The table needs one column headed “${name}”, and has ${places.length}.`);
  return places[0];
}
