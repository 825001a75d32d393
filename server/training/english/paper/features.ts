import { countabilityOf, stemOf } from '../../../src/core/english/articles/nouns';
import type { Slot } from '../../../src/core/english/articles/slots';
import { TAG_IDS } from '../../../src/core/english/tags';
import type { WordTable } from '../../../src/core/english/word-table';
import { combine } from '../../../src/core/learning/hash';

/** The features of the paper's table 1, with the accuracy that it reports for each alone. */
export const PAPER_FEATURES = [
  ['word/PoS of all words in NP', 80.41],
  ['word/PoS of pre-NP + head/PoS', 77.98],
  ['head/PoS', 77.3],
  ['PoS of all words in NP', 73.96],
  ['word/PoS of post-NP', 72.97],
  ['word/PoS of initial word in NP', 72.53],
  ['PoS of initial word in NP', 72.52],
  ['word/PoS of pre-NP', 72.3],
  ['PoS of head', 71.98],
  ['head’s countability', 71.85],
  ['word/PoS of pre-pre-NP', 71.85],
] as const;

/** The paper's features as it has them. Unlike the shipped ones, they show the head's number and any other determiner. */
export function paperFeatures({ tokens, before, head }: Slot, nouns: WordTable): number[] {
  const tag = (i: number) => (i >= 0 && i < tokens.length ? TAG_IDS[tokens[i].tag] : -1);
  const word = (i: number) => (tag(i) < 0 ? -1 : combine(tokens[i].hash, tag(i)));
  const inside = Array.from({ length: head - before }, (_, i) => before + 1 + i);
  return [
    inside.map(word).reduce(combine, 1),
    combine(word(before), word(head)),
    word(head),
    inside.map(tag).reduce(combine, 1),
    word(head + 1),
    word(before + 1),
    tag(before + 1),
    word(before),
    tag(head),
    countabilityOf(nouns, stemOf(tokens[head]))?.counted ?? -1,
    word(before - 1),
  ];
}
