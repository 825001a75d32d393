import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import type { ArticleClassifier } from '../../../src/core/english/articles/classifier';
import { numbered } from '../../../src/core/english/articles/features';
import { likeliest } from '../../../src/core/english/articles/outcomes';
import { ARTICLES } from '../../../src/core/english/articles/slots';
import { findRows, Predictor } from '../../../src/core/learning/maxent';
import { mean } from '../../../src/core/learning/metrics';
import { shuffle, type Random } from '../../../src/core/learning/random';
import { Examples } from '../articles/examples';
import { fitMaxEnt, type Shape } from '../articles/fit-maxent';
import { visitSlots } from '../articles/native';
import { readCorpus } from '../corpus';
import { Accuracies, percent, printTable } from '../report';
import { PAPER_FEATURES, paperFeatures } from './features';
import { articleOf, groupsOf, PAPER_ACCURACIES, takesArticle } from './groups';

/** The share of the corpus that gives a little more than the paper's 6 million noun phrases. */
const TRAINING_SHARE = 0.3;
/** The paper's table 2: accuracy by the number of noun phrases learned from. */
const SIZES = [
  [150_000, 83.49],
  [300_000, 84.92],
  [600_000, 85.75],
  [1_200_000, 86.59],
  [2_400_000, 87.27],
  [4_800_000, 87.92],
  [6_000_000, 87.99],
] as const;
/** Each feature alone is learned from this many. */
const SINGLE_FEATURE_SIZE = 1_200_000;
const PAPER_BASELINE = 71.84;
/** No hidden layer, and about the paper's 390,000 features. */
const SHAPE: Shape = { outcomes: 4, hiddenUnits: 0, directRows: 390_000, hiddenRows: 0, epochs: 2, pace: 2 };

interface Phrase {
  readonly features: readonly number[];
  readonly article: number;
}

/** Repeats the paper's tables 1 to 4 on held-out documents, and measures the shipped classifier on the same phrases. */
export function runPaperExperiments(
  folder: string,
  analyser: EnglishAnalyser,
  shipped: ArticleClassifier,
  random: Random,
): void {
  const { nouns } = shipped.model;
  const training: Phrase[] = [];
  const headCounts = new Map<number, number>();
  visitSlots(
    readCorpus(folder, 'training', () => TRAINING_SHARE),
    analyser,
    (slots, index) => {
      const slot = slots[index];
      const { hash } = slot.tokens[slot.head];
      headCounts.set(hash, (headCounts.get(hash) ?? 0) + 1);
      training.push({ features: paperFeatures(slot, nouns), article: ARTICLES.indexOf(articleOf(slot)) });
    },
  );
  shuffle(training, random);

  const test: (Phrase & { groups: string[] })[] = [];
  const ofShipped = new Accuracies();
  visitSlots(readCorpus(folder, 'test'), analyser, (slots, index, discourse) => {
    const slot = slots[index];
    const groups = groupsOf(slot, headCounts.get(slot.tokens[slot.head].hash) ?? 0);
    const answer = takesArticle(slot) ? likeliest(shipped.predict(slots, index, discourse).probabilities) : 'none';
    ofShipped.add(groups, answer === articleOf(slot));
    test.push({ features: paperFeatures(slot, nouns), article: ARTICLES.indexOf(articleOf(slot)), groups });
  });

  const rightAnswers = (size: number, select: (features: readonly number[]) => readonly number[]): boolean[] => {
    const featuresOf = (phrase: Phrase) => ({
      direct: numbered([0, ...select(phrase.features)]),
      hidden: new Int32Array(),
    });
    const examples = new Examples();
    for (const phrase of training.slice(0, size)) examples.add(featuresOf(phrase), phrase.article);
    const predictor = new Predictor(fitMaxEnt(examples, SHAPE, random));
    return test.map((phrase) => {
      const features = featuresOf(phrase);
      findRows(predictor.model.direct, features.direct);
      const probabilities = predictor.predict(features);
      return probabilities.indexOf(Math.max(...probabilities)) === phrase.article;
    });
  };
  const accuracy = (answers: readonly boolean[]) => percent(mean(answers.map(Number)));

  printTable('Each feature alone', [
    ['Feature', 'The paper', 'Here'],
    ...PAPER_FEATURES.map(([name, paper], i) => [
      name,
      paper,
      accuracy(rightAnswers(SINGLE_FEATURE_SIZE, (all) => [all[i]])),
    ]),
    ['none: always no article', PAPER_BASELINE, accuracy(test.map(({ article }) => ARTICLES[article] === 'none'))],
  ]);
  const bySize = SIZES.map(([size]) => rightAnswers(size, (all) => all));
  printTable('By training size', [
    ['Noun phrases', 'The paper', 'Here'],
    ...SIZES.map(([size, paper], i) => [Math.min(size, training.length), paper, accuracy(bySize[i])]),
  ]);
  const ofPaper = new Accuracies();
  bySize[bySize.length - 1].forEach((right, i) => ofPaper.add(test[i].groups, right));
  printTable('By kind of phrase', [
    ['Phrases', 'Count', 'The paper', 'Its features here', 'Seder'],
    ...Object.entries(PAPER_ACCURACIES).map(([group, paper]) => [
      group,
      ofPaper.countOf(group),
      paper ?? '–',
      ofPaper.percentOf(group),
      ofShipped.percentOf(group),
    ]),
  ]);
}
