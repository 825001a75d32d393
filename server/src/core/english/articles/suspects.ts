import type { Analysis, EnglishAnalyser, Sentence } from '../analyser';
import { isEnglish, isFragment } from '../scope';
import type { ArticleClassifier, Prediction } from './classifier';
import { Discourse, type Mention } from './discourse';
import { isCheckable } from './guards';
import { likeliest } from './outcomes';
import { findSlots, type Article, type Slot } from './slots';

/** The paper's rule: say nothing unless the classifier gives its answer more than this probability. */
export const MIN_CONFIDENCE = 0.7;

/** A phrase whose article the classifier confidently disputes. The decision stage says whether to tell the writer. */
export interface Suspect extends Prediction {
  readonly sentence: Sentence;
  readonly slot: Slot;
  readonly written: Article;
  readonly proposed: Article;
  readonly mention: Mention | undefined;
}

export function findSuspects(
  paragraph: Analysis,
  previous: Analysis | undefined,
  analyser: EnglishAnalyser,
  classifier: ArticleClassifier,
): Suspect[] {
  const suspects: Suspect[] = [];
  const discourse = new Discourse();
  for (const { tokens, bare } of previous?.sentences ?? []) discourse.read(findSlots(tokens, bare));
  for (const sentence of paragraph.sentences) {
    const slots = findSlots(sentence.tokens, sentence.bare);
    discourse.read(slots, (slot, index) => {
      const written = slot.determiner;
      if (written === 'possessive' || written === 'other') return;
      const prediction = classifier.predict(slots, index, discourse);
      const { probabilities } = prediction;
      const proposed = likeliest(probabilities);
      // Where an article is missing, the answer “a or the” may be confident though neither is alone.
      const confidence = written === 'none' ? 1 - probabilities.none : probabilities[proposed];
      if (proposed === written || confidence <= MIN_CONFIDENCE) return;
      const suspect = {
        ...prediction,
        sentence,
        slot,
        written,
        proposed,
        mention: discourse.mentionOf(prediction.facts.stem),
      };
      if (isCheckable(suspect, analyser) && !isFragment(sentence) && isEnglish(sentence, analyser))
        suspects.push(suspect);
    });
  }
  return suspects;
}
