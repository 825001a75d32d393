import type { Article } from './slots';

/**
 * The classifier predicts the determiner and the head's number together, and sees neither. So it can tell when a plural
 * ending or a word like `my` would mend a phrase better than an article.
 */
const DETERMINERS = ['a', 'the', 'none', 'possessive'] as const;

export const OUTCOMES = 2 * DETERMINERS.length;

export const outcomeOf = (determiner: Article | 'possessive', plural: boolean): number =>
  DETERMINERS.indexOf(determiner) + (plural ? DETERMINERS.length : 0);

export type ArticleProbabilities = Readonly<Record<Article, number>>;

/** The probability of each article, given the head's number and that no other determiner is meant. */
export function articleProbabilities(outcomes: ArrayLike<number>, plural: boolean): ArticleProbabilities {
  const a = outcomes[outcomeOf('a', plural)];
  const the = outcomes[outcomeOf('the', plural)];
  const none = outcomes[outcomeOf('none', plural)];
  const total = a + the + none;
  return { a: a / total, the: the / total, none: none / total };
}

export function likeliest({ a, the, none }: ArticleProbabilities): Article {
  if (none >= a && none >= the) return 'none';
  return the >= a ? 'the' : 'a';
}
