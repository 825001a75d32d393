import { fScore, mean } from '../../../src/core/learning/metrics';
import {
  margin,
  rankFeatures,
  trainSvm,
  withTopFeatures,
  type Labelled,
  type Ranking,
  type Svm,
} from '../../../src/core/learning/svm';

/** The numbers of top positive and top negative features to try. */
export const SELECTIONS = [10, 30, 100, 300, 1000, 3000, 10_000];

const FOLDS = 10;
const INNER_FOLDS = 3;

export interface Example extends Labelled {
  /** Examples with the same number share a fold. Without one, they are dealt out in turn. */
  readonly group?: number;
}

export interface Dataset {
  readonly examples: readonly Example[];
  /** The features' names, by number. */
  readonly names: readonly string[];
}

/** Trains one classifier, or several to compare, on features numbered below `size`. */
export type Learner = (examples: readonly Example[], size: number) => Svm[];

export interface Result {
  readonly f: number;
  readonly accuracy: number;
  /** Whether each example was predicted rightly. */
  readonly right: readonly boolean[];
}

export function toDataset(rows: readonly { names: readonly string[]; positive: boolean; group?: number }[]): Dataset {
  const names = [...new Set(rows.flatMap((row) => row.names))];
  const numbers = new Map(names.map((name, number) => [name, number]));
  const examples = rows.map((row) => ({
    features: [...new Set(row.names)].flatMap((name) => numbers.get(name) ?? []),
    positive: row.positive,
    group: row.group,
  }));
  return { examples, names };
}

/** How well each of a learner's classifiers predicts examples from the folds that it was not trained on. */
export function crossValidate({ examples, names }: Dataset, learn: Learner, folds = FOLDS): Result[] {
  const foldOf = (i: number) => (examples[i].group ?? i) % folds;
  const models = Array.from({ length: folds }, (_, fold) =>
    learn(
      examples.filter((_, i) => foldOf(i) !== fold),
      names.length,
    ),
  );
  return models[0].map((_, rival) =>
    rate(
      examples,
      examples.map(({ features }, i) => margin(models[foldOf(i)][rival], features) > 0),
    ),
  );
}

function rate(examples: readonly Labelled[], predictions: readonly boolean[]): Result {
  const right = examples.map(({ positive }, i) => positive === predictions[i]);
  const hits = examples.filter(({ positive }, i) => positive && right[i]).length;
  const precision = hits / Math.max(predictions.filter(Boolean).length, 1);
  const recall = hits / examples.filter(({ positive }) => positive).length;
  return { f: fScore(precision, recall), accuracy: mean(right.map(Number)), right };
}

export function bestOf(results: readonly Result[]): Result & { count: number } {
  return results
    .map((result, i) => ({ ...result, count: SELECTIONS[i] }))
    .reduce((a, b) => (b.accuracy > a.accuracy ? b : a));
}

export const withAllFeatures: Learner = (examples, size) => [trainSvm(examples, size)];

/** One classifier for each count of top features. Without a `ranking`, it ranks them on its own training examples. */
export const selecting =
  (counts: readonly number[], ranking?: Ranking): Learner =>
  (examples, size) => {
    const ranked = ranking ?? rankFeatures(trainSvm(examples, size));
    return counts.map((count) => trainSvm(withTopFeatures(examples, ranked, count), size));
  };

/** Chooses both the features and their number inside each fold. */
export function validateSelection({ examples, names }: Dataset): Result {
  const learn: Learner = (training, size) => {
    const { count } = bestOf(crossValidate({ examples: training, names }, selecting(SELECTIONS), INNER_FOLDS));
    return selecting([count])(training, size);
  };
  return crossValidate({ examples, names }, learn)[0];
}
