import { margin, trainSvm } from '../../../src/core/learning/svm';
import type { Pair } from './pairs';
import { toDataset } from './validation';

/** Margins from −1 to 1. */
const STEPS = Array.from({ length: 21 }, (_, step) => (step - 10) / 10);
const LENGTH_BAND = 20;

type NamesOf = (sentence: string) => string[];

const bandOf = (sentence: string): number => Math.floor(sentence.length / LENGTH_BAND);

/** Sentences with both kinds of error, mended but for their word order, each with an “other only” one of like length. */
function sideExamples(spare: readonly Pair[]): { sentence: string; positive: boolean }[] {
  const negatives = new Map<number, string[]>();
  for (const { original } of spare.filter(({ kind }) => kind === 'other only')) {
    if (!negatives.has(bandOf(original))) negatives.set(bandOf(original), []);
    negatives.get(bandOf(original))?.push(original);
  }
  return spare.flatMap(({ kind, corrected, misordered }) => {
    const negative = kind === 'both' && misordered !== corrected && negatives.get(bandOf(misordered))?.pop();
    return negative
      ? [
          { sentence: misordered, positive: true },
          { sentence: negative, positive: false },
        ]
      : [];
  });
}

/**
 * Makes features of a sentence's rating by a second SVM, trained on `spare` sentences, which must be in no fold.
 * The features are the steps that the rating lies above.
 */
export function sideFeatures(spare: readonly Pair[], namesOf: NamesOf): NamesOf {
  const { examples, names } = toDataset(
    sideExamples(spare).map(({ sentence, positive }) => ({ names: namesOf(sentence), positive })),
  );
  const svm = trainSvm(examples, names.length);
  const numbers = new Map(names.map((name, number) => [name, number]));
  return (sentence) => {
    const rating = margin(
      svm,
      [...new Set(namesOf(sentence))].flatMap((name) => numbers.get(name) ?? []),
    );
    return STEPS.filter((step) => rating > step).map((step) => `side>${step}`);
  };
}
