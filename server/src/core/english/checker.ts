import { Recent } from '../caching';
import type { ProseChecker } from '../text/prose';
import { bySource, overlaps, spanOver, type Span } from '../text/span';
import type { Analysis, EnglishAnalyser, Token } from './analyser';
import type { ArticleChecker } from './articles/checker';
import type { WordOrderDetector } from './word-order/detector';
import { toFinding } from './word-order/finding';
import type { Move } from './word-order/moves';

/**
 * Checks articles and word order on one analysis of each paragraph. Articles are judged from the words around them,
 * so in a phrase whose words are out of order they wait until the order is mended.
 */
export function englishChecker(
  analyser: EnglishAnalyser,
  wordOrder: Pick<WordOrderDetector, 'detect'>,
  checkArticles: ArticleChecker,
): ProseChecker {
  // A keystroke needs the paragraph that is typed in and its two neighbours, which stay the same.
  const analyses = new Recent<Analysis>(4);
  const analyse = (text: string) => analyses.get(text, () => analyser.analyse(text));

  return ({ text, previous }, options) => {
    const before = previous ? analyse(previous) : undefined;
    const paragraph = analyse(text);
    const misplaced = paragraph.sentences.flatMap((sentence) =>
      wordOrder.detect(sentence, options.sensitivity).map((move) => ({
        finding: toFinding(text, sentence.tokens, move),
        phrase: phraseAround(sentence.tokens, move),
      })),
    );
    const articles = checkArticles(paragraph, before, options).filter(
      (finding) => !misplaced.some(({ phrase }) => overlaps(phrase, finding)),
    );
    return [...misplaced.map(({ finding }) => finding), ...articles].sort(bySource);
  };
}

/** The words that change places, with their neighbour on each side. */
const phraseAround = (tokens: readonly Token[], { start, end }: Move): Span =>
  spanOver(tokens[Math.max(start - 1, 0)], tokens[Math.min(end, tokens.length - 1)]);
