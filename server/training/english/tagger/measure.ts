import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import { phrasesOf } from '../../../src/core/english/chunker';
import { TAG_IDS } from '../../../src/core/english/tags';
import { fScore } from '../../../src/core/learning/metrics';
import type { Labelled } from './treebank';

/** The share of right tags, and the F1 of noun phrases whose both ends are right. */
export function measureTagger(
  analyser: EnglishAnalyser,
  sentences: readonly Labelled[],
): { tags: number; phrases: number } {
  const count = { words: 0, rightTags: 0, gold: 0, found: 0, rightPhrases: 0 };
  for (const { words, tags, chunks } of sentences) {
    const { tokens, phrases } = analyser.read(words);
    const gold = phrasesOf(chunks);
    count.words += words.length;
    count.rightTags += tokens.filter((token, i) => TAG_IDS[token.tag] === tags[i]).length;
    count.gold += gold.length;
    count.found += phrases.length;
    count.rightPhrases += phrases.filter((a) => gold.some((b) => a.first === b.first && a.head === b.head)).length;
  }
  return {
    tags: count.rightTags / count.words,
    phrases: fScore(count.rightPhrases / count.found, count.rightPhrases / count.gold),
  };
}
