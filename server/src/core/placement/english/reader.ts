import { Recent } from '../../caching';
import type { EnglishAnalyser } from '../../english/analyser';
import { isCapitalised, type Word } from '../../english/tokens';
import type { WordTable } from '../../english/word-table';
import { sum } from '../../learning/metrics';
import { detector, FAULTS, type DetectorModel } from './faults';
import type { Sample } from './sample';
import { wordsInSentence, type Measures } from './scale';
import { wordLevels } from './vocabulary';

export interface ReaderModel {
  readonly detector: DetectorModel;
  readonly words: WordTable;
}

/** What is found in a sample of English. */
export interface Reading extends Pick<Measures, 'range' | 'wordsInSentence'> {
  /** For each fault, how much the average token is suspected of it. */
  readonly suspicions: readonly number[];
  /** The CEFR-J level of each different word, and their mean. */
  readonly listed: readonly number[];
  readonly wordLevel: number;
}

const REMEMBERED_SENTENCES = 500;

/** Only a sentence that is new to the reader is searched for mistakes. */
export function sampleReader(model: ReaderModel, analyser: EnglishAnalyser): (sample: Sample) => Reading {
  const detect = detector(model.detector, analyser);
  const recent = new Recent<number[]>(REMEMBERED_SENTENCES);
  const isSpelledRightly = (word: Word) => isCapitalised(word) || word.lower.includes('-') || analyser.knows(word);
  return (sample) => {
    const found = sample.sentences.map(({ text, tokens }) => recent.get(text, () => detect(tokens)));
    const tokens = sum(sample.sentences.map((sentence) => sentence.tokens.length));
    const listed = wordLevels(sample.words, model.words);
    return {
      suspicions: FAULTS.map((_, fault) => sum(found.map((suspicions) => suspicions[fault])) / tokens),
      listed,
      wordLevel: sum(listed) / Math.max(1, listed.length),
      range: new Set(sample.words.filter(isSpelledRightly).map(({ lower }) => lower)).size,
      wordsInSentence: wordsInSentence(sample),
    };
  };
}

/** What is usual in English, by which a reading is put in the units of {@link Measures}. */
export interface Norms {
  /** In edited prose. More earns nothing, since it may be jargon, or a sentence that runs on. */
  readonly wordLevel: number;
  readonly wordsInSentence: number;
  /** For each fault, how much edited prose is suspected of it, which rises with its word level. */
  readonly falseSuspicions: readonly { readonly intercept: number; readonly slope: number }[];
  /** How much more intermediate learners are suspected, in all. */
  readonly learners: number;
}

/** For each fault, how much more a sample is suspected of it than edited prose with words of the same level. */
export const signsOf = ({ suspicions, wordLevel }: Reading, lines: Norms['falseSuspicions']): number[] =>
  lines.map(({ intercept, slope }, fault) => suspicions[fault] - intercept - slope * wordLevel);

export const measuresBy = (norms: Norms, reading: Reading): Measures => ({
  mistakes: Math.max(0, sum(signsOf(reading, norms.falseSuspicions)) / norms.learners),
  vocabulary: Math.min(1, reading.wordLevel / norms.wordLevel),
  wordsInSentence: Math.min(reading.wordsInSentence, norms.wordsInSentence),
  range: reading.range,
});
