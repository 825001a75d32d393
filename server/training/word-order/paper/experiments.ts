import { writeFileSync } from 'node:fs';
import { PAIR_KINDS } from '../../../src/core/english/word-order/extraction';
import { rankFeatures, trainSvm } from '../../../src/core/learning/svm';
import { percent, printTable } from '../../english/report';
import { readLearnerCorpora } from '../learners';
import { ALL_FEATURES, FEATURE_SETS, type FeatureSet, type PairFeatures } from './features';
import { drawFigure } from './figure';
import { balanced, isPositive, minePairs, type Pair } from './pairs';
import {
  bestOf,
  crossValidate,
  selecting,
  SELECTIONS,
  toDataset,
  validateSelection,
  withAllFeatures,
  type Dataset,
  type Result,
} from './validation';

const SEED = 1;
const TOP_FEATURES = 10;

const datasetOf = (pairs: readonly Pair[], namesOf: (pair: Pair) => string[]): Dataset =>
  toDataset(pairs.map((pair) => ({ names: namesOf(pair), positive: isPositive(pair) })));

const trainedOnAll = ({ examples, names }: Dataset) => trainSvm(examples, names.length);

const baselineOf = (dataset: Dataset): Result => crossValidate(dataset, withAllFeatures)[0];

/** The paper's way: features are ranked on all the data, test folds included. */
const papersWay = (dataset: Dataset): Result[] =>
  crossValidate(dataset, selecting(SELECTIONS, rankFeatures(trainedOnAll(dataset))));

function printResults(title: string, datasetFor: (set: FeatureSet) => Dataset): void {
  const rows = FEATURE_SETS.map((set) => {
    const dataset = datasetFor(set);
    const best = bestOf(papersWay(dataset));
    const results = [baselineOf(dataset), validateSelection(dataset), best];
    return [set.name, ...results.map(({ f, accuracy }) => `${percent(f)} / ${percent(accuracy)}`), best.count];
  });
  printTable(`${title}: F / accuracy`, [
    ['Features', 'All', 'Selected inside the folds', 'Selected on all data', 'Its N'],
    ...rows,
  ]);
}

function printTopFeatures(dataset: Dataset): void {
  const svm = trainedOnAll(dataset);
  const { positive, negative } = rankFeatures(svm);
  const cells = (feature: number) => [svm.weights[feature].toFixed(3), `\`${dataset.names[feature]}\``];
  const rows = positive.slice(0, TOP_FEATURES).map((feature, i) => [...cells(feature), ...cells(negative[i])]);
  printTable('Table 6, top features', [['Score', 'Feature', 'Score', 'Feature'], ...rows]);
}

function figureOf(dataset: Dataset): string {
  const baseline = baselineOf(dataset).accuracy;
  return drawFigure([
    { name: 'Selected on all data', accuracies: papersWay(dataset).map(({ accuracy }) => accuracy) },
    {
      name: 'Selected inside the folds',
      accuracies: crossValidate(dataset, selecting(SELECTIONS)).map(({ accuracy }) => accuracy),
    },
    { name: 'All features', accuracies: SELECTIONS.map(() => baseline) },
  ]);
}

/** Flanagan and Hirokawa's experiments, on pairs mined from W&I and FCE. No model is kept. */
export function runPaperExperiments(folder: string, features: PairFeatures, figurePath?: string): void {
  const corpora = Object.values(readLearnerCorpora(folder));
  const pairs = corpora.flatMap(({ studied, unseen }) => minePairs([...studied, ...unseen]));
  const counts = PAIR_KINDS.map((kind) => [kind, pairs.filter((pair) => pair.kind === kind).length]);
  printTable('Table 1, sentence pairs', [['Errors', 'Pairs'], ...counts]);

  const sample = balanced(pairs, SEED);
  const single = (set: FeatureSet) => datasetOf(sample, (pair) => features.single(pair.original, set));
  printResults('Tables 2 and 4, Parallel corpus', (set) => datasetOf(sample, (pair) => features.parallel(pair, set)));
  printResults('Tables 3 and 5, Single corpus', single);
  printTopFeatures(single(ALL_FEATURES));
  if (figurePath) writeFileSync(figurePath, figureOf(single(ALL_FEATURES)));
}
