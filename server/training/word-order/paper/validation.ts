import { fScore } from '../../../src/core/learning/metrics';
import { margin, trainSvm, withTopFeatures, type Labelled, type Svm } from '../../../src/core/learning/svm';

/** The numbers of top positive and top negative features to try. */
export const SELECTIONS = [10, 30, 100, 300, 1000, 3000, 10_000];

const FOLDS = 10;
const INNER_FOLDS = 3;

export interface Dataset {
  readonly examples: readonly Labelled[];
  /** The features' names, by number. */
  readonly names: readonly string[];
}

/** Trains on some examples, and gives the classifier. */
export type Learner = (examples: readonly Labelled[], size: number) => Svm;

export function toDataset(rows: readonly { names: readonly string[]; positive: boolean }[]): Dataset {
  const names = [...new Set(rows.flatMap((row) => row.names))];
  const numbers = new Map(names.map((name, number) => [name, number]));
  const examples = rows.map((row) => ({
    features: [...new Set(row.names)].flatMap((name) => numbers.get(name) ?? []),
    positive: row.positive,
  }));
  return { examples, names };
}

/** Each example's predicted class, from a model that was trained on the other folds. */
export function crossValidate(examples: readonly Labelled[], size: number, learn: Learner, folds = FOLDS): boolean[] {
  const models = Array.from({ length: folds }, (_, fold) =>
    learn(
      examples.filter((_, i) => i % folds !== fold),
      size,
    ),
  );
  return examples.map(({ features }, i) => margin(models[i % folds], features) > 0);
}

export function rate(examples: readonly Labelled[], predictions: readonly boolean[]): { f: number; accuracy: number } {
  const right = examples.filter(({ positive }, i) => positive === predictions[i]);
  const hits = right.filter(({ positive }) => positive).length;
  const precision = hits / Math.max(predictions.filter(Boolean).length, 1);
  const recall = hits / examples.filter(({ positive }) => positive).length;
  return { f: fScore(precision, recall), accuracy: right.length / examples.length };
}

/** Keeps the top features by `ranking`. Without one, it ranks them on its own training examples. */
export const selecting =
  (count: number, ranking?: Svm): Learner =>
  (examples, size) =>
    trainSvm(withTopFeatures(examples, ranking ?? trainSvm(examples, size), count), size);

/** Chooses both the features and their number from its training examples alone. */
export const selectingInside: Learner = (examples, size) => {
  const accuracies = SELECTIONS.map(
    (count) => rate(examples, crossValidate(examples, size, selecting(count), INNER_FOLDS)).accuracy,
  );
  return selecting(SELECTIONS[accuracies.indexOf(Math.max(...accuracies))])(examples, size);
};
