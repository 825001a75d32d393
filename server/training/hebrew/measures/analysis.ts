import type { Reading } from '../../../src/core/hebrew/reading';
import type { TreebankSentence } from '../../../src/formats/corpora/conllu';
import { syntacticWords, withContextualGender } from '../../../src/formats/corpora/hebrew-conllu';
import { Tally } from '../collections';
import { goldWords, laidOut, tokensOf } from '../treebank';

const FEATURES = ['Gender', 'Number', 'Tense', 'HebBinyan'];

/** F1 over syntactic words, from raw sentences. A word that is cut wrongly is wrong in every column. */
export function analysisScores(
  analyse: (tokens: string[]) => Reading[],
  treebank: readonly TreebankSentence[],
): Record<string, number> {
  const right = new Tally<string>();
  let words = 0;
  for (const sentence of treebank) {
    const gold = goldWords(sentence);
    const found = laidOut(withContextualGender(analyse(tokensOf(sentence))).flatMap(syntacticWords));
    words += gold.length + found.length;
    for (const word of found) {
      const truth = gold.find(({ start, end }) => start === word.start && end === word.end);
      if (!truth) continue;
      right.add('segmentation');
      right.add('part of speech', Number(word.upos === truth.upos));
      right.add('features', Number(FEATURES.every((name) => word.features[name] === truth.features[name])));
      right.add('lemma', Number(word.lemma === truth.lemma));
    }
  }
  return Object.fromEntries([...right].map(([column, count]) => [column, (2 * count) / words]));
}
