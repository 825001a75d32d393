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
  /** Short sentences that nothing else is counted in, so that they are as new to the judge as a user's are. */
  readonly practice: readonly string[][];
  /** The counts of the subtitles' frequency list, scaled down so that they weigh about as much as the sentences. */
  readonly subtitles: Tally<string>;
  /** How often each word occurs in the sentences and the subtitles together. */
  readonly words: Tally<string>;
}

const SUBTITLE_WEIGHT = 1 / 30;
const PRACTICE_EVERY = 3;
const [SHORTEST_PRACTICE, LONGEST_PRACTICE] = [4, 13];
/** The few everyday sentences are most like a learner's, so the judge sees each several times. */
const EVERYDAY_REPEATS = 5;

export const readTreebank = (data: string, file: string): TreebankSentence[] => parseConllu(readData(join(data, file)));

function paragraphs(data: string): string[] {
  const lines = (file: string) => readDataLines(join(data, file));
  const protocols = ['knesset25-committees', 'knesset13-23-sample']
    .flatMap((name) => lines(`knesset-protocols/${name}.jsonl.gz`))
    .flatMap((line) => (JSON.parse(line) as { text: string }).text.split('\n'))
    .filter((line) => !line.includes('<<') && /[.?!]\s*$/.test(line));
  return [...lines('svlm-wikipedia/SVLM_Hebrew_Wikipedia_Corpus.txt.gz').map((line) => line + '.'), ...protocols];
}

export function distinctSentences(texts: readonly string[]): string[][] {
  const lines = texts.flatMap(splitSentences).map((tokens) => tokens.map(({ text }) => text).join(' '));
  return [...new Set(lines)].map((line) => line.split(' '));
}

export function readCorpus(data: string): Corpus {
  const all = distinctSentences(paragraphs(data));
  const isPractice = (tokens: string[], i: number) =>
    i % PRACTICE_EVERY === 0 && tokens.length >= SHORTEST_PRACTICE && tokens.length <= LONGEST_PRACTICE;
  const sentences = all.filter((tokens, i) => !isPractice(tokens, i));
  const everyday = distinctSentences(
    readDataLines(join(data, 'tatoeba/heb-eng-laser.tsv.gz')).map((line) => line.split('\t')[0]),
  );
  const practice = [...all.filter(isPractice), ...new Array<string[][]>(EVERYDAY_REPEATS).fill(everyday).flat()];
  const subtitles = new Tally<string>();
  for (const line of readDataLines(join(data, 'frequencywords/he_50k.txt.gz'))) {
    const [word, count] = line.split(' ');
    // The list cuts words at a geresh, which leaves stumps.
    if (/^[א-ת]{2,}$/.test(word) && word === withFinals(word)) subtitles.add(word, Number(count) * SUBTITLE_WEIGHT);
  }
  const words = new Tally(subtitles);
  for (const sentence of sentences) for (const word of sentence) if (isHebrewWord(word)) words.add(word);
  const treebank = readTreebank(data, 'iahlt-knesset-2023/he_iahltknesset-2023-selection.conllu.gz');
  return { treebank, sentences, practice, subtitles, words };
}
