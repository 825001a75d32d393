import type { M2Sentence } from '../../src/formats/m2';
import { readM2Files } from '../english/scoring';

/** A corpus in two parts. The patterns were written with an eye on the first: see `docs/word-order.md`. */
export interface LearnerCorpus {
  readonly studied: readonly M2Sentence[];
  readonly unseen: readonly M2Sentence[];
}

/** The studied part is the first half of each training file. */
function readCorpus(folder: string, training: readonly RegExp[], development: RegExp): LearnerCorpus {
  const files = training.map((paths) => readM2Files(folder, paths));
  const half = (sentences: readonly M2Sentence[]) => Math.floor(sentences.length / 2);
  return {
    studied: files.flatMap((file) => file.slice(0, half(file))),
    unseen: [...files.flatMap((file) => file.slice(half(file))), ...readM2Files(folder, development)],
  };
}

export const readLearnerCorpora = (folder: string): Record<'W&I' | 'FCE', LearnerCorpus> => ({
  'W&I': readCorpus(folder, [/\bA\.train/, /\bB\.train/, /\bC\.train/], /\b[ABC]\.dev/),
  FCE: readCorpus(folder, [/fce\.train/], /fce\.dev/),
});
