// MERLIN's German shows how much each measure rises with each level. English of known standing shows where the levels lie.
import { tokenise } from '../../src/core/english/tokens';
import { DEFAULT_RULES, type Rules } from '../../src/core/exercise/rules';
import { anyLanguage } from '../../src/core/language/any-language';
import { mean, sum } from '../../src/core/learning/metrics';
import { fitOrdinal } from '../../src/core/learning/ordinal';
import { C2, CEFR } from '../../src/core/placement/english/estimate';
import { sampleOf } from '../../src/core/placement/english/sample';
import { vectorOf, weigh, wordsInSentence, type Measures, type Scale } from '../../src/core/placement/english/scale';
import { markCorrected } from '../../src/core/scoring/correction';
import type { Corpus, ExamEssay } from './corpora';

/** The least-squares line through points. */
export function fitLine(points: readonly (readonly [x: number, y: number])[]): { slope: number; intercept: number } {
  const [middleX, middleY] = [0, 1].map((axis) => mean(points.map((point) => point[axis])));
  const slope = sum(points.map(([x, y]) => (x - middleX) * y)) / sum(points.map(([x]) => (x - middleX) ** 2));
  return { slope, intercept: middleY - slope * middleX };
}

export const INTERMEDIATE = ['B1', 'B2'];

const STRICT: Rules = { ...DEFAULT_RULES, strict: ['case', 'punctuation'] };

/** Measures corrected texts in any language. A word is the more advanced, the fewer corrections have it. */
function measuresIn({ language, essays }: Corpus): Measures[] {
  const users = new Map<string, number>();
  for (const { correction } of essays)
    for (const word of new Set(tokenise(correction).map(({ lower }) => lower)))
      users.set(word, (users.get(word) ?? 0) + 1);

  const found = essays.map(({ answer, correction }) => {
    const sample = sampleOf(answer.split('\n'), Infinity);
    const counts = [...new Set(sample.words.map(({ lower }) => lower))].flatMap((word) => users.get(word) ?? []);
    const mistakes = markCorrected(answer, correction, anyLanguage(language), STRICT)
      .stretches.flatMap(({ marking }) => marking.mistakes)
      .filter(({ kind }) => kind !== 'variant').length;
    return { sample, rate: mistakes / sample.length, range: counts.length, rarity: -mean(counts.map(Math.log)) };
  });
  const { slope, intercept } = fitLine(found.map(({ rarity }, at) => [CEFR.indexOf(essays[at].level), rarity]));
  const usualRate = mean(found.flatMap(({ rate }, at) => (INTERMEDIATE.includes(essays[at].level) ? rate : [])));
  return found.map(({ sample, rate, range, rarity }) => ({
    mistakes: rate / usualRate,
    vocabulary: (rarity - intercept) / (slope * C2),
    wordsInSentence: wordsInSentence(sample),
    range,
  }));
}

/**
 * Weighs the measures by an ordinal model, and scales the weights so that a level is one step. Each exam gets a weight of
 * its own, which is then dropped: harder exams ask for longer texts, and that says nothing of a writer.
 */
export function fitWeights(corpus: Corpus<ExamEssay>): number[] {
  const exams = [...new Set(corpus.essays.map(({ exam }) => exam))];
  const examples = measuresIn(corpus).map((measures, at) => {
    const { exam, level } = corpus.essays[at];
    const vector = [...vectorOf(measures), ...exams.map((each) => Number(each === exam))];
    return { measures, vector, label: CEFR.indexOf(level) };
  });
  const { weights, spreads } = fitOrdinal(examples, CEFR.length);
  const odds = weights.slice(0, -exams.length).map((weight, at) => weight / spreads[at]);
  const { slope } = fitLine(examples.map(({ measures, label }) => [label, weigh(measures, odds).total]));
  return odds.map((weight) => weight / slope);
}

/** How many words the corpus's writers at these levels wrote, on average. */
export const usualLength = ({ essays }: Corpus, levels: readonly string[]): number =>
  Math.round(
    mean(essays.filter(({ level }) => levels.includes(level)).map(({ answer }) => sampleOf([answer], Infinity).length)),
  );

/**
 * Places the scale so that intermediate learners of English are between B1 and B2 on average. The corpus has few texts
 * above those, so the top is stretched until edited prose is C2.
 */
export function anchorScale(
  weights: readonly number[],
  learners: readonly Measures[],
  edited: readonly Measures[],
): Scale {
  const middle = mean(learners.map((measures) => weigh(measures, weights).quality));
  const [low, high] = [learners, edited].map((texts) => {
    const weighed = texts.map((measures) => weigh(measures, weights));
    return {
      total: mean(weighed.map(({ total }) => total)),
      lead: mean(weighed.map(({ quality }) => Math.max(0, quality - middle))),
    };
  });
  const level = mean(INTERMEDIATE.map((each) => CEFR.indexOf(each)));
  const stretch = (C2 - level - (high.total - low.total)) / (high.lead - low.lead);
  return { weights, middle, stretch, intercept: level - low.total - stretch * low.lead };
}
