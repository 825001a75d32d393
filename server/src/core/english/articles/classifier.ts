import { NO_ROW } from '../../learning/feature-table';
import { findRows, Predictor, type MaxEnt } from '../../learning/maxent';
import type { WordTable } from '../word-table';
import { describeSlot, type SlotFacts } from './context';
import type { Discourse } from './discourse';
import { Familiar, featuresOf } from './features';
import { articleProbabilities, type ArticleProbabilities } from './outcomes';
import { isPlural, type Slot } from './slots';

/** What is learned from native text. */
export interface ClassifierModel {
  readonly maxent: MaxEnt;
  /** Each noun's countability, by its stem. */
  readonly nouns: WordTable;
  /** Has an entry for each word that keeps its capital inside a sentence, such as `English`. */
  readonly capitalised: WordTable;
}

export interface Prediction {
  readonly facts: SlotFacts;
  /** The probability of each determiner with each number of the head. */
  readonly outcomes: Float32Array;
  readonly probabilities: ArticleProbabilities;
  /** A bit for each of {@link Familiar}, set if the corpus had that feature. */
  readonly familiar: number;
}

const FAMILIAR_FEATURES = Object.values(Familiar);

/** Says which article a native writer would put in a slot. */
export class ArticleClassifier {
  private readonly predictor: Predictor;

  constructor(readonly model: ClassifierModel) {
    this.predictor = new Predictor(model.maxent);
  }

  predict(slots: readonly Slot[], index: number, discourse: Discourse): Prediction {
    const { tokens, head } = slots[index];
    const facts = describeSlot(slots, index, discourse, this.model.nouns);
    const features = featuresOf(facts);
    findRows(this.model.maxent.direct, features.direct);
    findRows(this.model.maxent.hidden, features.hidden);
    const outcomes = this.predictor.predict(features).slice();
    let familiar = 0;
    for (const feature of FAMILIAR_FEATURES) if (features.direct[feature] !== NO_ROW) familiar |= 1 << feature;
    return { facts, outcomes, probabilities: articleProbabilities(outcomes, isPlural(tokens[head])), familiar };
  }
}
