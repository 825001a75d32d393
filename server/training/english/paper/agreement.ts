import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import type { ArticleClassifier } from '../../../src/core/english/articles/classifier';
import { Discourse } from '../../../src/core/english/articles/discourse';
import { likeliest } from '../../../src/core/english/articles/outcomes';
import { findSlots, type Article } from '../../../src/core/english/articles/slots';
import { MIN_CONFIDENCE } from '../../../src/core/english/articles/suspects';
import { isCommonNoun } from '../../../src/core/english/tags';
import type { Finding } from '../../../src/core/feedback/finding';
import { accuracy, confusion, kappa } from '../../../src/core/learning/metrics';
import type { M2Sentence } from '../../../src/formats/corpora/m2';
import { detokenise, tokenAt } from '../../../src/formats/corpora/detokenise';
import { percent } from '../report';
import { ARTICLE_ERRORS, articleIn, errorsIn, proposedChange, type Change } from '../scoring';
import { articleOf, takesArticle } from './groups';

export const RULES = ['No suppression', 'The paper’s 0.70 rule', 'Seder'] as const;

/** The paper's categories, less “missing either”, which M2 files do not record. */
const Category = { correct: 0, extraneous: 1, confusion: 2, missingA: 3, missingThe: 4 } as const;

function categoryOf(written: Article, right: Article): number {
  if (written === right) return Category.correct;
  if (written === 'none') return right === 'a' ? Category.missingA : Category.missingThe;
  return right === 'none' ? Category.extraneous : Category.confusion;
}

/** For each of {@link RULES}, agreement and kappa with the first annotator over phrases with a common-noun head. */
export function measureAgreement(
  sentences: readonly M2Sentence[],
  analyser: EnglishAnalyser,
  classifier: ArticleClassifier,
  check: (text: string) => readonly Finding[],
): string[] {
  const pairs = RULES.map((): [number, number][] => []);
  for (const sentence of sentences) {
    const detokenised = detokenise(sentence.tokens);
    const [[, errors]] = errorsIn(sentence, ARTICLE_ERRORS);
    const alarms = check(detokenised.text).map((finding) => proposedChange(detokenised, finding.fixes[0].edits));
    const discourse = new Discourse();
    for (const { tokens, bare } of analyser.analyse(detokenised.text).sentences) {
      const slots = findSlots(tokens, bare);
      discourse.read(slots, (slot, index) => {
        if (!isCommonNoun(slot.tokens[slot.head].tag)) return;
        const written = articleOf(slot);
        const at = tokenAt(detokenised, (slot.article ?? slot.tokens[slot.first]).start);
        const after = (changes: readonly Change[]) => {
          const change = changes.find(({ start }) => start === at);
          return change ? articleIn(change.to) : written;
        };
        const probabilities = takesArticle(slot)
          ? classifier.predict(slots, index, discourse).probabilities
          : undefined;
        const best = probabilities ? likeliest(probabilities) : written;
        const confident = probabilities && probabilities[best] > MIN_CONFIDENCE ? best : written;
        for (const [rule, answer] of [best, confident, after(alarms)].entries()) {
          pairs[rule].push([categoryOf(written, after(errors)), categoryOf(written, answer)]);
        }
      });
    }
  }
  return pairs
    .map((list) => confusion(Object.keys(Category).length, list))
    .map((matrix) => `${percent(accuracy(matrix))}%, κ ${kappa(matrix).toFixed(2)}`);
}
