import type { Article, Slot } from '../../../src/core/english/articles/slots';
import { isCommonNoun, isNoun, type Tag } from '../../../src/core/english/tags';

/** The groups that the paper's text and its tables 3 and 4 give an accuracy for, with that accuracy. */
export const PAPER_ACCURACIES: Readonly<Record<string, number | undefined>> = {
  'All noun phrases': 87.99,
  'Common-noun head': 83.0,
  'Common-noun head, no other determiner': undefined,
  'Written with a/an': 63.53,
  'Written with the': 72.14,
  'Written with no article': 95.25,
  'Singular noun': 80.99,
  'Plural noun': 85.02,
  Pronoun: 99.66,
  'Proper noun, singular': 90.42,
  'Proper noun, plural': 82.05,
  Number: 92.71,
  'Demonstrative pronoun': 99.7,
  'Other head': 97.81,
  'Head seen up to 5 times': 73.6,
  'Head seen up to 10 times': 76.0,
  'Head seen up to 50 times': 78.5,
  'Head seen up to 100 times': 79.6,
  'Head seen up to 500 times': 80.7,
  'Head seen up to 1000 times': 81.9,
  'Head seen up to 5000 times': 82.4,
  'Head seen more often': 86.3,
};

const FREQUENCIES = [5, 10, 50, 100, 500, 1000, 5000];
const WRITTEN = { a: 'a/an', the: 'the', none: 'no article' };
const HEADS: Partial<Record<Tag, string>> = {
  NN: 'Singular noun',
  NNS: 'Plural noun',
  PRP: 'Pronoun',
  NNP: 'Proper noun, singular',
  NNPS: 'Proper noun, plural',
  CD: 'Number',
};

/** As in the paper, a phrase with another determiner, such as `my`, counts as having no article. */
export const articleOf = ({ determiner }: Slot): Article =>
  determiner === 'a' || determiner === 'the' ? determiner : 'none';

export const takesArticle = (slot: Slot): boolean => slot.determiner === articleOf(slot);

/** The groups of {@link PAPER_ACCURACIES} that a phrase belongs to. */
export function groupsOf(slot: Slot, headFrequency: number): string[] {
  const { tag, lower } = slot.tokens[slot.head];
  const head = HEADS[tag] ?? (/^(this|that|these|those)$/.test(lower) ? 'Demonstrative pronoun' : 'Other head');
  const groups = ['All noun phrases', `Written with ${WRITTEN[articleOf(slot)]}`, head];
  if (isCommonNoun(tag)) groups.push('Common-noun head');
  if (isCommonNoun(tag) && takesArticle(slot)) groups.push('Common-noun head, no other determiner');
  const frequency = FREQUENCIES.find((limit) => headFrequency <= limit);
  if (isNoun(tag)) groups.push(frequency ? `Head seen up to ${frequency} times` : 'Head seen more often');
  return groups;
}
