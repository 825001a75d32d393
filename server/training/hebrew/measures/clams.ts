import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readDataLines } from '../../files';

export interface MinimalPairs {
  readonly construction: string;
  readonly correct: string[];
  /** In step with `correct`. */
  readonly wrong: string[];
}

/** CLAMS writes particles as words of their own. */
const asWritten = (sentence: string) =>
  `${sentence.replace(/(?<=^| )([בל]) ה /g, '$1').replace(/(?<=^| )([השובל]) /g, '$1')}.`;

export function clamsPairs(data: string): MinimalPairs[] {
  const folder = join(data, 'clams-agreement');
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt.gz'));
  return files.sort().map((file) => {
    const rows = readDataLines(join(folder, file)).map((line) => line.split('\t'));
    const labelled = (label: string) =>
      rows.filter(([found]) => found === label).map(([, sentence]) => asWritten(sentence));
    return { construction: file.replace('.txt.gz', ''), correct: labelled('True'), wrong: labelled('False') };
  });
}
