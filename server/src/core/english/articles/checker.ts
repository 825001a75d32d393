import type { Finding } from '../../feedback/finding';
import type { MaxEnt } from '../../learning/maxent';
import type { ProseOptions, Sensitivity } from '../../text/prose';
import { bySource, overlaps } from '../../text/span';
import type { Analysis, EnglishAnalyser } from '../analyser';
import { findQuotations, isEnglish } from '../scope';
import { checkSounds } from './a-an';
import { ArticleClassifier, type ClassifierModel } from './classifier';
import { evidenceOf, trustIn } from './decision';
import { toFinding } from './findings';
import { findSuspects } from './suspects';

export interface ArticleModel {
  readonly classifier: ClassifierModel;
  readonly decision: MaxEnt;
}

/** Finds the article mistakes of a paragraph. `previous` is the paragraph before it, which tells what was mentioned. */
export type ArticleChecker = (paragraph: Analysis, previous: Analysis | undefined, options: ProseOptions) => Finding[];

/** The trust that a correction needs before it is shown. */
const BARS: Record<Sensitivity, number> = { low: 0.7, normal: 0.5, high: 0.35 };

export function articleChecker(model: ArticleModel, analyser: EnglishAnalyser): ArticleChecker {
  const classifier = new ArticleClassifier(model.classifier);
  return (paragraph, previous, { sensitivity, words }) => {
    const choices = findSuspects(paragraph, previous, analyser, classifier)
      .filter((suspect) => trustIn(evidenceOf(suspect, analyser, words), model.decision) >= BARS[sensitivity])
      .flatMap((suspect) => toFinding(suspect, paragraph.text, model.classifier) ?? []);
    const disputed = new Set(choices.map((finding) => finding.start));
    const sounds = paragraph.sentences.flatMap((sentence) =>
      checkSounds(sentence).filter((finding) => !disputed.has(finding.start) && isEnglish(sentence, analyser)),
    );
    const findings = [...choices, ...sounds].sort(bySource);
    if (findings.length === 0) return findings;
    const quotations = findQuotations(paragraph);
    return findings.filter((finding) => !quotations.some((quotation) => overlaps(quotation, finding)));
  };
}
