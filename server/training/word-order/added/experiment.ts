import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import { memoised } from '../../../src/core/caching';
import { hashText } from '../../../src/core/learning/hash';
import { mean } from '../../../src/core/learning/metrics';
import type { Ranker } from '../../../src/core/learning/ranker';
import { percent, printTable } from '../../english/report';
import { readLearnerCorpora, type LearnerSentence } from '../learners';
import { ALL_FEATURES, PairFeatures } from '../paper/features';
import { balanced, isPositive, minePairs, type Pair } from '../paper/pairs';
import { toDataset, validateSelection } from '../paper/validation';
import { Fluency } from './fluency';
import { surveyOf, trainRatings } from './mistakes';

/** Each draws the negative class afresh. */
const SEEDS = [1, 2, 3, 4, 5];
/** Log odds from −8 to 8. */
const STEPS = Array.from({ length: 65 }, (_, step) => step / 4 - 8);

/** The SVM's features are yes or no, so a rating becomes the side of each step that it lies on. */
const featuresOf = (ratings: Record<string, number>): string[] =>
  Object.entries(ratings).flatMap(([name, rating]) =>
    STEPS.map((step) => `${name}${rating > step ? '>' : '≤'}${step}`),
  );

/** The sentences that can teach without touching any fold: by other writers, and in other words. */
export function outsideOf(sample: readonly Pair[], sentences: readonly LearnerSentence[]): LearnerSentence[] {
  const writers = new Set(sample.map(({ source }) => source.writer));
  const texts = new Set(sample.map(({ source }) => source.tokens.join(' ')));
  return sentences.filter(({ writer, tokens }) => !writers.has(writer) && !texts.has(tokens.join(' ')));
}

/** The paper's SVM on the Single corpus, with ratings of the sentence's likely mistakes added. No model is kept. */
export function printAddedFeatures(text: string, learner: string, analyser: EnglishAnalyser, detector: Ranker): void {
  const corpora = Object.values(readLearnerCorpora(learner));
  const sentences = corpora.flatMap(({ studied, unseen }) => [...studied, ...unseen]);
  const unseen = new Set(corpora.flatMap((corpus) => corpus.unseen));
  const pairs = minePairs(sentences);
  const papers = new PairFeatures(analyser);
  const fluency = new Fluency(text, analyser.lexicon);
  const survey = memoised((sentence: LearnerSentence) => surveyOf(sentence, analyser, detector, fluency));

  const draws = SEEDS.map((seed) => {
    const sample = balanced(pairs, seed);
    const rate = trainRatings(outsideOf(sample, sentences).map(survey));
    const rows = sample.map((pair) => ({
      names: [...papers.single(pair.original, ALL_FEATURES), ...featuresOf(rate(survey(pair.source)))],
      positive: isPositive(pair),
      group: hashText(pair.source.writer) >>> 0,
    }));
    const { accuracy, right } = validateSelection(toDataset(rows));
    return [accuracy, mean(right.filter((_, i) => unseen.has(sample[i].source)).map(Number))];
  });
  printTable('Single corpus with added features, selected inside the folds', [
    ['Pairs', 'Mean accuracy', 'Lowest', 'Highest'],
    ...['W&I and FCE', 'Unseen part'].map((name, part) => {
      const accuracies = draws.map((draw) => draw[part]);
      return [name, ...[mean(accuracies), Math.min(...accuracies), Math.max(...accuracies)].map(percent)];
    }),
  ]);
}
