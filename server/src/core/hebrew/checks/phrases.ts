import { isDefinite, type Parse } from '../analysis/parse';
import {
  continues,
  hasArticle,
  holdsAt,
  isAdjective,
  isDemonstrative,
  isNoun,
  isPossessive,
  isQuantifier,
  readAs,
  wordAt,
  type Test,
  type Word,
} from './sentence';

const DEGREE_WORDS = new Set(['מאוד', 'מאד', 'יותר', 'פחות', 'הכי', 'די', 'ממש', 'ביותר']);

const isConstruct: Test = ({ tag }) => tag.construct === true;
const isHyphen = (word?: Word) => word?.text === '-';

/** The word that the one at `index` is bound to, across a maqaf. */
export const boundBefore = (words: readonly Word[], index: number): number =>
  index - (isHyphen(wordAt(words, index - 1)) ? 2 : 1);

export const boundAfter = (words: readonly Word[], index: number): number =>
  index + (isHyphen(wordAt(words, index + 1)) ? 2 : 1);

/** The noun that an adjective or demonstrative at `index` would describe: the last before any other modifiers. */
export function nounBefore(words: readonly Word[], index: number): number {
  const isModifier: Test = (parse) =>
    (isAdjective(parse) && !parse.prefix.preposition && !parse.prefix.subordinator) ||
    (isDemonstrative(parse) && hasArticle(parse)) ||
    isPossessive(parse);
  let at = index - 1;
  while (at > 0 && (DEGREE_WORDS.has(words[at].text) || isModifier(words[at].best))) at--;
  return at;
}

/** The nouns of the construct chain that ends at `index`, last first. */
export function chainEndingAt(words: readonly Word[], index: number): number[] {
  const chain = [index];
  for (let at = index; continues(words[at].best);) {
    at = boundBefore(words, at);
    if (!readAs(wordAt(words, at), isConstruct)) break;
    chain.push(at);
  }
  return chain;
}

/** The last word of the quantifiers and construct chain that start at `index`, which shows their definiteness. */
export function phraseEnd(words: readonly Word[], index: number): number {
  const leadsOn: Test = (parse) => isConstruct(parse) || (isQuantifier(parse) && !hasArticle(parse));
  const follows: Test = (parse) => continues(parse) && (isNoun(parse) || isDefinite(parse) || isQuantifier(parse));
  let at = index;
  while (leadsOn(words[at].best) && holdsAt(words, boundAfter(words, at), follows)) at = boundAfter(words, at);
  return at;
}

/** Whether the word depends on a preposition or a construct noun, and so is neither a subject nor a bare object. */
export function isGoverned(words: readonly Word[], index: number, parse: Parse = words[index].best): boolean {
  if (parse.prefix.preposition) return true;
  const at = boundBefore(words, index);
  const before = wordAt(words, at)?.best;
  if (!before || !continues(parse)) return false;
  if (isQuantifier(before)) return isGoverned(words, at);
  return isConstruct(before) || (before.tag.pos === 'ADP' && !before.tag.suffix);
}
