import type { Text } from '../../core/exercise/lines';
import { describeReading } from '../../core/hebrew/exercise/describe';
import { toHebrew, toLatin } from '../../core/hebrew/transliteration';
import { moved } from '../../core/text/span';
import type { Languages } from '../languages';
import type { Description } from './analysis';

/** Describes the Hebrew word at `offset` of the document, as it reads within `passage`. */
export async function describeHebrewWord(
  languages: Languages,
  passage: Pick<Text, 'start' | 'text'>,
  offset: number,
  transliterated = false,
): Promise<Description | undefined> {
  const text = transliterated ? toHebrew(passage.text) : passage.text;
  const word = /[א-ת]/.test(text) ? (await languages.hebrew())?.wordAt(text, offset - passage.start) : undefined;
  return (
    word &&
    moved(
      { start: word.start, end: word.end, blocks: describeReading(word.reading, transliterated ? toLatin : String) },
      passage.start,
    )
  );
}

export function lineAt(text: string, offset: number): Pick<Text, 'start' | 'text'> {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  return { start, text: text.slice(start).split('\n', 1)[0] };
}
