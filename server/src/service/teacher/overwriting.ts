import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parseWorksheet } from '../../core/exercise/worksheet';
import { asRefusal, Refusal } from '../../core/refusal';
import { readTable } from '../../formats/tables/table';
import { kindOf } from '../service';

/** Refuses to let a result replace a file that holds someone's work: a key, or a worksheet with an answer in it. */
export function demandReplaceable(name: string, bytes: Uint8Array): void {
  const kind = kindOf(name);
  if (kind === 'sederkey' && bytes.length > 0)
    throw new Refusal('A key of this name is there already. Choose another name, or delete it first.');
  const { key, exam, entries } = parseWorksheet(legacyHookDecode(bytes, 'utf-8'));
  if ((kind === 'seder' || key || exam) && entries.some(({ answer }) => answer?.text)) {
    throw new Refusal('This worksheet has answers in it. Choose another name.');
  }
}

/** The headings that every gradebook has, in its order. */
const GRADEBOOK = /^learner\n(?:.*\n)*score\nlevel\nnote$/m;

/**
 * For where no dialog asks before a file is replaced. A file must start like an `earlier` result. Where that is not
 * known, it must be neither Markdown, nor M2, nor any table but a gradebook.
 */
export async function demandEarlierResult(name: string, bytes: Uint8Array, earlier?: RegExp): Promise<void> {
  const isResult = earlier ? earlier.test(legacyHookDecode(bytes, 'utf-8')) : await mayBeResult(name, bytes);
  if (bytes.length > 0 && !isResult)
    throw new Refusal(
      'A file of this name is there already, and may be someone’s work. Choose another name, or delete it first.',
    );
}

async function mayBeResult(name: string, bytes: Uint8Array): Promise<boolean> {
  if (!/\.([ct]sv|xlsx?|ods|m2)$/i.test(name)) return kindOf(name) !== 'markdown';
  const table = await readTable(name, bytes, (cell) => cell === 'learner').catch(asRefusal);
  return !(table instanceof Refusal) && GRADEBOOK.test(table.header.join('\n'));
}
