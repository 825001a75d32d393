import type { EnglishAnalyser } from '../../english/analyser';
import { defaultLevels } from '../../exercise/language-tag';
import { leaders } from '../../learning/memory';
import { counted, percent } from '../../text/phrases';
import type { Level } from '../level';
import { FAULTS } from './faults';
import { measuresBy, sampleReader, signsOf, type Norms, type ReaderModel, type Reading } from './reader';
import { FEWEST_WORDS, MOST_WORDS, sampleOf, settled } from './sample';
import { levelBy, type Scale } from './scale';
import { isCommon } from './usage';

export const CEFR = defaultLevels('en');

/** Levels are counted from 0 for A1. */
export const C2 = CEFR.length - 1;

export interface EnglishLevelModel extends ReaderModel {
  readonly norms: Norms;
  readonly scale: Scale;
}

/** Gives paragraphs of free English a provisional level, or null if they have too few words. */
export type EnglishLevel = (paragraphs: Iterable<string>) => Level | null;

/** Text in which a smaller share of the words is common in English is in another language, or no prose. */
const LEAST_ENGLISH = 0.25;

export function englishLevel(model: EnglishLevelModel, analyser: EnglishAnalyser): EnglishLevel {
  const read = sampleReader(model, analyser);
  return (paragraphs) => {
    const sample = settled(sampleOf(paragraphs));
    const common = sample.words.filter(({ hash }) => isCommon(model.detector.usage, hash));
    if (sample.length < FEWEST_WORDS || common.length < LEAST_ENGLISH * sample.length) return null;
    const reading = read(sample);
    const level = Math.min(C2, Math.max(0, Math.round(levelBy(model.scale, measuresBy(model.norms, reading)))));
    return { label: CEFR[level], provisional: true, basis: basisOf(sample.length, reading, model.norms) };
  };
}

/** Signs of fewer mistakes than this, where intermediate learners have 1, are found in much edited prose. */
const FAINT = 0.5;

function basisOf(length: number, reading: Reading, norms: Norms): string[] {
  const { range, listed, wordsInSentence } = reading;
  const { mistakes } = measuresBy(norms, reading);
  const commonest = FAULTS[leaders(signsOf(reading, norms.falseSuspicions))[0]];
  const from = (level: string) =>
    percent(listed.filter((each) => each >= CEFR.indexOf(level)).length / Math.max(1, listed.length));
  return [
    `A rough CEFR estimate from ${length >= MOST_WORDS ? 'the first ' : ''}${counted(length, 'word')}. It is often a level off. Short texts tend to be placed lower.`,
    mistakes < FAINT
      ? 'Mistakes: signs of them are under half as common as in B1 and B2 writing. This is a rough rate, not a count of the underlined ones.'
      : `Mistakes: signs of them, mostly of ${commonest}, are ${mistakes.toFixed(1)} times as common as in B1 and B2 writing. Any unusual wording is such a sign, even where it is right.`,
    `Vocabulary: ${counted(range, 'different word')}. By the CEFR-J lists, ${from('A2')} of them are above A1, and ${from('B2')} are B2 or above.`,
    `Sentences: ${counted(Math.round(wordsInSentence), 'word')} on average, where edited prose has ${norms.wordsInSentence.toFixed(0)}.`,
  ];
}
