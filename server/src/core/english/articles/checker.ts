import type { Finding } from '../../feedback/finding';
import type { MaxEnt } from '../../learning/maxent';
import type { ProseOptions } from '../../text/prose';
import { bySource } from '../../text/span';
import type { Analysis, EnglishAnalyser } from '../analyser';
import { isEnglish, outsideExamples } from '../scope';
import { checkSounds } from './a-an';
import { ArticleClassifier, type ClassifierModel } from './classifier';
import { Judge, type Bars } from './decision';
import { toFinding } from './findings';
import { findSuspects } from './suspects';

export interface ArticleModel {
  readonly classifier: ClassifierModel;
  /** Predicts from the evidence what lies behind a disputed article. */
  readonly decision: MaxEnt;
  readonly bars: Bars;
}

/** Finds the article mistakes of a paragraph. `previous` is the paragraph before it, which tells what was mentioned. */
export type ArticleChecker = (paragraph: Analysis, previous: Analysis | undefined, options: ProseOptions) => Finding[];

export function articleChecker(model: ArticleModel, analyser: EnglishAnalyser): ArticleChecker {
  const classifier = new ArticleClassifier(model.classifier);
  const { nouns, capitalised } = model.classifier;
  const judge = new Judge(model.decision, analyser, nouns);

  return (paragraph, previous, { sensitivity, words }) => {
    const suspects = findSuspects(paragraph, previous, analyser, classifier);
    const choices = judge
      .weigh(suspects, words)
      .filter(({ correction, trust }) => trust > model.bars[sensitivity][correction])
      .flatMap(({ suspect, reason }) => toFinding(suspect, reason, paragraph.text, capitalised) ?? []);

    // An article that is changed, or that may have to go, is not respelled.
    const doubted = new Set(
      suspects.filter(({ proposed }) => proposed === 'none').map(({ slot }) => slot.article?.start),
    );
    for (const { start } of choices) doubted.add(start);
    const sounds = paragraph.sentences.flatMap((sentence) =>
      checkSounds(sentence, nouns).filter(({ start }) => !doubted.has(start) && isEnglish(sentence, analyser)),
    );
    return outsideExamples([...choices, ...sounds].sort(bySource), paragraph);
  };
}
