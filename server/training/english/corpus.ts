import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { combine, hashText } from '../../src/core/learning/hash';
import { Refusal } from '../../src/core/refusal';
import { readData } from '../files';

/** Weights are fitted on `training`, bars are set on `tuning`, and `test` is only measured. */
export type Part = 'training' | 'tuning' | 'test';

export interface CorpusDocument {
  /** The name of its file, less the extensions. */
  readonly genre: string;
  readonly paragraphs: readonly string[];
}

/** The share of a genre's documents to read, from 0 to 1. A smaller share is a subset of a larger one. */
export type Share = (genre: string) => number;

const TEXT_FILE = /\.txt(\.gz|\.br)?$/;
const PERCENT_TEST = 2;
const PERCENT_TUNING = 6;
const SHARE_STEPS = 10_000;

/**
 * Reads one part of a folder of `.txt`, `.txt.gz` or `.txt.br` files, which have a paragraph a line and a blank line
 * between documents. A document's own text decides which part it belongs to, so every tool holds out the same ones.
 */
export function* readCorpus(folder: string, part: Part, share: Share = () => 1): Generator<CorpusDocument> {
  const files = readdirSync(folder).filter((file) => TEXT_FILE.test(file));
  if (files.length === 0) throw new Refusal(`${folder} has no .txt, .txt.gz or .txt.br file.`);
  for (const file of files.sort()) {
    const genre = file.replace(TEXT_FILE, '');
    if (share(genre) === 0) continue;
    for (const text of readData(join(folder, file)).split(/\r?\n(?:\r?\n)+/)) {
      const hash = hashText(text.slice(0, 200));
      if (partOf(hash) !== part || (combine(hash, 2) >>> 0) % SHARE_STEPS >= share(genre) * SHARE_STEPS) continue;
      // A copy, since a slice would keep the whole file in memory.
      yield { genre, paragraphs: Buffer.from(text).toString().split(/\r?\n/).filter(Boolean) };
    }
  }
}

function partOf(hash: number): Part {
  const percent = (combine(hash, 1) >>> 0) % 100;
  if (percent < PERCENT_TEST) return 'test';
  return percent < PERCENT_TEST + PERCENT_TUNING ? 'tuning' : 'training';
}

/** Wikipedia is half of the corpus and least like what learners write, so tools read less of it. */
export const isEncyclopedia = (genre: string): boolean => genre.startsWith('wikipedia');
