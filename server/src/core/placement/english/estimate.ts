import { isKnown, type Lexicon } from '../../english/lexicon';
import { isCapitalised, type Word } from '../../english/tokens';
import { lookUp, type WordTable } from '../../english/word-table';
import { defaultLevels } from '../../exercise/language-tag';
import { mean, sum } from '../../learning/metrics';
import { counted, percent } from '../../text/phrases';
import type { Level } from '../level';
import { awkwardness, type RunCounts } from './awkwardness';
import { MOST_WORDS, sampleOf, styleOf, styleVector, type Sample } from './style';
import { wordLevels } from './vocabulary';

export const CEFR = defaultLevels('en');

/** Levels are counted from 0 for A1. */
export const C2 = CEFR.length - 1;

export const FEWEST_WORDS = 50;

/** Turns the measures of style into a level. */
export interface StyleScale {
  readonly intercept: number;
  /** A measure counts only within the range in which it was calibrated. */
  readonly measures: readonly { readonly weight: number; readonly low: number; readonly high: number }[];
}

/** Turns awkwardness into mistakes in 100 words, and those into a level. */
export interface GrammarScale {
  /** The awkwardness of edited prose, which is taken to be C2. */
  readonly edited: number;
  /** What one more mistake in 100 words adds to it. */
  readonly perMistake: number;
  readonly mistakesAtC2: number;
  /** The logarithm of how many times more mistakes are made one level down. */
  readonly growth: number;
}

/** The three measures, each with a scale that gives it as a level. */
export interface Scales {
  readonly words: WordTable;
  /** The mean level of the different words in edited prose, which is taken to be C2. */
  readonly editedVocabulary: number;
  readonly style: StyleScale;
  readonly runs: RunCounts;
  readonly grammar: GrammarScale;
}

export interface EnglishLevelModel extends Scales {
  /** What the scales give, all told, to the shortest texts of beginners, which are A1, and to edited prose, which is C2. */
  readonly ends: { readonly lowest: number; readonly highest: number };
}

/** Vocabulary follows the topic as much as the writer, and the measure of grammar is noisy in a short text. */
export const WEIGHTS = { style: 0.7, vocabulary: 0.2, grammar: 0.1 };

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export function styleLevel(vector: readonly number[], { intercept, measures }: StyleScale): number {
  return intercept + sum(measures.map(({ weight, low, high }, at) => weight * clamp(vector[at], low, high)));
}

function grammarLevel(awkward: number, { edited, perMistake, mistakesAtC2, growth }: GrammarScale): number {
  const mistakes = Math.max(0, mistakesAtC2 + (awkward - edited) / perMistake);
  return C2 - Math.log(mistakes / mistakesAtC2) / growth;
}

export function weigh(sample: Sample, scales: Scales, lexicon: Lexicon) {
  const isMisspelled = (word: Word) =>
    !isCapitalised(word) && !word.lower.includes('-') && !isKnown(lexicon, word.hash);
  const style = styleOf(sample, isMisspelled);
  const listed = wordLevels(sample.words, scales.words);
  const awkward = awkwardness(sample.sentences.flat(), scales.runs, lexicon);
  const [byStyle, byVocabulary, byGrammar] = [
    styleLevel(styleVector(style), scales.style),
    (mean(listed) / scales.editedVocabulary) * C2,
    grammarLevel(awkward, scales.grammar),
  ].map((level) => clamp(level, -1, C2 + 1));
  const total = WEIGHTS.style * byStyle + WEIGHTS.vocabulary * byVocabulary + WEIGHTS.grammar * byGrammar;
  return { style, listed, awkward, byStyle, byVocabulary, byGrammar, total };
}

/** Text in which a smaller share of the words is common in English is in another language, or no prose. */
const LEAST_ENGLISH = 0.25;

/** A provisional CEFR level for free English, from its style, vocabulary and grammar. */
export function estimateEnglish(
  paragraphs: Iterable<string>,
  model: EnglishLevelModel,
  lexicon: Lexicon,
): Level | null {
  const sample = sampleOf(paragraphs);
  const common = sample.words.filter(({ hash }) => lookUp(model.runs.commonWords, hash) > 0);
  if (sample.length < FEWEST_WORDS || common.length < LEAST_ENGLISH * sample.length) return null;
  const { style, listed, awkward, byStyle, byVocabulary, byGrammar, total } = weigh(sample, model, lexicon);
  if (listed.length === 0) return null;

  const { lowest, highest } = model.ends;
  // A level is given only once it is reached.
  const labelOf = (level: number) => CEFR[clamp(Math.floor(((level - lowest) / (highest - lowest)) * C2), 0, C2)];
  const from = (level: number) => percent(listed.filter((each) => each >= level).length / listed.length);
  return {
    label: labelOf(total),
    provisional: true,
    basis: [
      `A rough CEFR estimate from ${sample.length >= MOST_WORDS ? 'the first ' : ''}${counted(sample.length, 'word')}. It is often a level off, and sometimes two. Short texts tend to be placed lower.`,
      `Range, sentences and spelling point to ${labelOf(byStyle)}: ${counted(style.range, 'different word')}, ${style.wordsInSentence.toFixed(0)} words in a sentence, ${style.misspellings.toFixed(1)} misspellings in 100 words, and ${percent(style.missingCapitals / 100)} of the sentences without a capital.`,
      `Vocabulary points to ${labelOf(byVocabulary)}: by the CEFR-J lists, ${from(1)} of the different words are above A1, and ${from(3)} are B2 or above.`,
      `Grammar points to ${labelOf(byGrammar)}: unlikely runs of words, a sign of mistakes, weigh ${(awkward / model.grammar.edited).toFixed(1)} times as much as in edited prose.`,
    ],
  };
}
