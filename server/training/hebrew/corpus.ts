import { join } from 'node:path';
import { isHebrewWord, sentences as splitSentences } from '../../src/core/hebrew/analysis/tokens';
import { withFinals } from '../../src/core/hebrew/letters';
import { parseConllu, type TreebankSentence } from '../../src/formats/corpora/conllu';
import { readData, readDataLines } from '../files';
import { Tally } from './collections';
import { everydayExamples } from './examples';
import { personalNames } from './lexicon/dictionaries';

/** All the text that the model is built from. */
export interface Corpus {
  readonly treebank: readonly TreebankSentence[];
  /** Distinct unannotated sentences, as tokens. */
  readonly sentences: readonly string[][];
  /** Short sentences that nothing else is counted in, so that they are as new to the judge as a user's are. */
  readonly practice: readonly string[][];
  /** Short sentences that nothing at all is learned from, for setting the thresholds. */
  readonly calibration: readonly string[][];
  /** The counts of the subtitles' frequency list, scaled down so that they weigh about as much as the sentences. */
  readonly subtitles: Tally<string>;
  /** How often each word occurs in the sentences and the subtitles together. */
  readonly words: Tally<string>;
  /** Given names and surnames. */
  readonly names: readonly string[];
}

const SUBTITLE_WEIGHT = 1 / 30;
/** Of the sentences that are about as long as a learner's, one in this many is kept out of the counts. */
const HELD_OUT_EVERY = 3;
const [SHORTEST_HELD_OUT, LONGEST_HELD_OUT] = [4, 13];
/** Longer sentences have traps of their own, so the judge sees some. */
const LONG_HELD_OUT_EVERY = 15;
/** Thresholds are set on sentences as short as everyday ones, which have about six tokens. */
const EVERYDAY_LENGTH = 7;
const CALIBRATION_EVERY = 3;
/** The few everyday sentences are most like a learner's, so the judge sees each several times. */
const EVERYDAY_REPEATS = 6;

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
  const isHeldOut = ({ length }: string[], i: number) =>
    length >= SHORTEST_HELD_OUT && i % (length <= LONGEST_HELD_OUT ? HELD_OUT_EVERY : LONG_HELD_OUT_EVERY) === 0;
  const sentences = all.filter((tokens, i) => !isHeldOut(tokens, i));
  const heldOut = all.filter(isHeldOut);
  const tatoeba = distinctSentences(
    readDataLines(join(data, 'tatoeba/heb-eng-laser.tsv.gz')).map((line) => line.split('\t')[0]),
  );
  const everyday = everydayExamples().map(({ tokens }) => [...tokens]);
  const calibrates = ({ length }: string[], i: number) => length <= EVERYDAY_LENGTH && i % CALIBRATION_EVERY === 0;
  const practice = [
    ...heldOut.filter((tokens, i) => !calibrates(tokens, i)),
    ...new Array<string[][]>(EVERYDAY_REPEATS).fill([...tatoeba, ...everyday]).flat(),
  ];
  const calibration = heldOut.filter(calibrates);
  const subtitles = new Tally<string>();
  for (const line of readDataLines(join(data, 'frequencywords/he_50k.txt.gz'))) {
    const [word, count] = line.split(' ');
    // The list cuts words at a geresh, which leaves stumps.
    if (/^[א-ת]{2,}$/.test(word) && word === withFinals(word)) subtitles.add(word, Number(count) * SUBTITLE_WEIGHT);
  }
  const words = new Tally(subtitles);
  for (const sentence of sentences) for (const word of sentence) if (isHebrewWord(word)) words.add(word);
  const treebank = readTreebank(data, 'iahlt-knesset-2023/he_iahltknesset-2023-selection.conllu.gz');
  return { treebank, sentences, practice, calibration, subtitles, words, names: personalNames(data) };
}
