import Papa from 'papaparse';
import { mineClass } from '../../server/src/service/teacher/mine';
import { service } from './service';

/** A table of answers with their corrections. */
export const tableOf = (rows) => Papa.unparse([['answer', 'correction'], ...rows]);

/** Mines these files, and gives the pairs with the notes and failures. */
export async function mined(files) {
  const inputs = Object.entries(files).map(([name, text]) => ({ name, uri: name, bytes: () => Buffer.from(text) }));
  const messages = { notes: [], failures: [] };
  return { pairs: await mineClass(service, inputs, messages), ...messages };
}
