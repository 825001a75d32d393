import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parseWorksheet } from '../../core/exercise/worksheet';
import { Refusal } from '../../core/refusal';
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
