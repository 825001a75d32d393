import { join } from 'node:path';
import { z } from 'zod';
import type { M2Sentence } from '../../src/formats/corpora/m2';
import { findFiles, readM2Files } from '../english/scoring';
import { readDataLines } from '../files';
import { readAsag, readEllipse, readIcle } from '../placement/corpora';

export interface LearnerSentence extends M2Sentence {
  readonly writer: string;
}

/** A corpus in two parts. The patterns were written with an eye on the first: see `docs/word-order.md`. */
export interface LearnerCorpus {
  readonly studied: readonly LearnerSentence[];
  readonly unseen: readonly LearnerSentence[];
}

/** FCE gives one `id` to both of a candidate's answers. */
const Essay = z.object({ id: z.string(), userid: z.nullish(z.string()), text: z.string() });

const countLetters = (text: string): number => text.replace(/[^a-z]/gi, '').length;

/** An M2 file does not tell where an essay ends, but has the same letters as the JSON file of its essays. */
function readSentences(folder: string, paths: RegExp): LearnerSentence[] {
  const essays = findFiles(folder, 'json', paths)
    .flatMap(readDataLines)
    .map((line) => Essay.parse(JSON.parse(line)));
  let essay = 0;
  let lettersLeft = countLetters(essays[0].text);
  return readM2Files(folder, paths).map((sentence) => {
    lettersLeft -= countLetters(sentence.tokens.join(''));
    while (lettersLeft < 0) lettersLeft += countLetters(essays[++essay].text);
    return { ...sentence, writer: essays[essay].userid ?? essays[essay].id };
  });
}

/** The studied part is the first half of each training file. */
function readCorpus(folder: string, training: readonly RegExp[], development: RegExp): LearnerCorpus {
  const files = training.map((paths) => readSentences(folder, paths));
  const half = (sentences: readonly M2Sentence[]) => Math.floor(sentences.length / 2);
  return {
    studied: files.flatMap((file) => file.slice(0, half(file))),
    unseen: [...files.flatMap((file) => file.slice(half(file))), ...readSentences(folder, development)],
  };
}

export const readLearnerCorpora = (folder: string): Record<'W&I' | 'FCE', LearnerCorpus> => ({
  'W&I': readCorpus(folder, [/\bA\.train/, /\bB\.train/, /\bC\.train/], /\b[ABC]\.dev/),
  FCE: readCorpus(folder, [/fce\.train/], /fce\.dev/),
});

export const readUncorrectedEssays = (folder: string): string[] =>
  [
    ...readEllipse(join(folder, 'ellipse')),
    ...readIcle(join(folder, 'icle500')),
    ...readAsag(join(folder, 'cefr-asag')),
  ].map(({ answer }) => answer);
