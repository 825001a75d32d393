import type { Finding } from '../../feedback/finding';
import type { MaxEnt } from '../../learning/maxent';
import type { ProseOptions } from '../../text/prose';
import { bySource } from '../../text/span';
import type { Analysis, EnglishAnalyser } from '../analyser';
import { isEnglish, outsideQuotations } from '../scope';
import { checkSounds } from './a-an';
import { ArticleClassifier, type ClassifierModel } from './classifier';
import { barFor, trustIn } from './decision';
import { evidenceOf } from './evidence';
import { toFinding } from './findings';
import { reasonFor } from './reasons';
import { findSuspects } from './suspects';

export interface ArticleModel {
  readonly classifier: ClassifierModel;
  /** Predicts from the evidence what lies behind a disputed article. */
  readonly decision: MaxEnt;
}

/** Finds the article mistakes of a paragraph. `previous` is the paragraph before it, which tells what was mentioned. */
export type ArticleChecker = (paragraph: Analysis, previous: Analysis | undefined, options: ProseOptions) => Finding[];

export function articleChecker(model: ArticleModel, analyser: EnglishAnalyser): ArticleChecker {
  const classifier = new ArticleClassifier(model.classifier);
  const { nouns, capitalised } = model.classifier;

  return (paragraph, previous, { sensitivity, words }) => {
    const suspects = findSuspects(paragraph, previous, analyser, classifier);
    const choices = suspects.flatMap((suspect) => {
      const reason = reasonFor(suspect, nouns);
      const trust = trustIn(evidenceOf(suspect, analyser, nouns, words), model.decision);
      if (trust < barFor(suspect, reason, sensitivity)) return [];
      return toFinding(suspect, reason, paragraph.text, capitalised) ?? [];
    });

    // “An information” is no better than “a information”, so an article that is in doubt is not respelled.
    const doubted = new Set(
      suspects.filter(({ proposed }) => proposed === 'none').map(({ slot }) => slot.article?.start),
    );
    for (const { start } of choices) doubted.add(start);
    const sounds = paragraph.sentences.flatMap((sentence) =>
      checkSounds(sentence).filter(({ start }) => !doubted.has(start) && isEnglish(sentence, analyser)),
    );
    return outsideQuotations([...choices, ...sounds].sort(bySource), paragraph);
  };
}
