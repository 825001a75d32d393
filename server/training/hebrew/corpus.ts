import { join } from 'node:path';
import { isHebrewWord, sentences as splitSentences } from '../../src/core/hebrew/analysis/tokens';
import { withFinals } from '../../src/core/hebrew/letters';
import { parseConllu, type TreebankSentence } from '../../src/formats/conllu';
import { readData, readDataLines } from '../files';
import { Tally } from './collections';

/** All the text that the model is built from. */
export interface Corpus {
  readonly treebank: readonly TreebankSentence[];
  /** Distinct unannotated sentences, as tokens. */
  readonly sentences: readonly string[][];
  /** The counts of the subtitles' frequency list, scaled down so that they weigh about as much as the sentences. */
  readonly subtitles: Tally<string>;
  /** How often each word occurs in the sentences and the subtitles together. */
  readonly words: Tally<string>;
}

const SUBTITLE_WEIGHT = 1 / 50;

export const readTreebank = (data: string, file: string): TreebankSentence[] => parseConllu(readData(join(data, file)));

function paragraphs(data: string): string[] {
  const lines = (file: string) => readDataLines(join(data, file));
  const protocols = ['knesset25-committees', 'knesset13-23-sample']
    .flatMap((name) => lines(`knesset-protocols/${name}.jsonl.gz`))
    .flatMap((line) => (JSON.parse(line) as { text: string }).text.split('\n'))
    .filter((line) => !line.includes('<<') && /[.?!]\s*$/.test(line));
  return [
    ...lines('tatoeba/heb-eng-laser.tsv.gz').map((line) => line.split('\t')[0]),
    ...lines('svlm-wikipedia/SVLM_Hebrew_Wikipedia_Corpus.txt.gz').map((line) => line + '.'),
    ...protocols,
  ];
}

export function readCorpus(data: string): Corpus {
  const distinct = new Set(
    paragraphs(data).flatMap((text) => splitSentences(text).map((tokens) => tokens.map(({ text }) => text).join(' '))),
  );
  const sentences = [...distinct].map((sentence) => sentence.split(' '));
  const subtitles = new Tally<string>();
  for (const line of readDataLines(join(data, 'frequencywords/he_50k.txt.gz'))) {
    const [word, count] = line.split(' ');
    // The list cuts words at a geresh, which leaves stumps.
    if (/^[א-ת]{2,}$/.test(word) && word === withFinals(word)) subtitles.add(word, Number(count) * SUBTITLE_WEIGHT);
  }
  const words = new Tally(subtitles);
  for (const sentence of sentences) for (const word of sentence) if (isHebrewWord(word)) words.add(word);
  const treebank = readTreebank(data, 'iahlt-knesset-2023/he_iahltknesset-2023-selection.conllu.gz');
  return { treebank, sentences, subtitles, words };
}
