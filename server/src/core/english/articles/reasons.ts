import type { Token } from '../analyser';
import { isCommonNoun, isProperNoun } from '../tags';
import type { WordTable } from '../word-table';
import { FIXED_PHRASES } from './fixed-phrases';
import { kindOfNoun, type NounKind } from './nouns';
import { opensOneOf, type Article } from './slots';
import type { Suspect } from './suspects';

/** Why an article is right, in words that a beginner can read. */
export interface Reason {
  readonly text: string;
  readonly example: string;
  /** Whether it is a rule that the written phrase breaks, whatever the writer meant. */
  readonly binding?: true;
}

/** Each rule gives its reason only where that reason surely holds. */
type Rule = (suspect: Suspect, noun: Noun) => Reason | undefined;

interface Noun {
  /** The head, in quotation marks. */
  readonly name: string;
  readonly kind: NounKind;
  readonly modifiers: readonly Token[];
  /** Whether words before or after it say which one is meant. */
  readonly described: boolean;
}

const ONE_OF_A_KIND = new Set(['same', 'only', 'first', 'main']);
const DESCRIBING = new Set(['of', 'that', 'which', 'who', 'where']);
const UNIQUE_THINGS = new Set(['sun', 'moon', 'world', 'sky', 'internet', 'universe', 'environment']);

const fixedPhrase: Rule = ({ slot: { tokens, first }, proposed }) => {
  const words = tokens.map((token) => token.lower).toSpliced(first, 0, ...(proposed === 'none' ? [] : [proposed]));
  const phrase = FIXED_PHRASES.find((fixed) => {
    const at = proposed === 'none' ? fixed.words.length - 1 : fixed.words.indexOf(proposed);
    const fits = proposed !== 'none' || !fixed.words.some((word) => word === 'a' || word === 'the');
    return at >= 0 && fits && fixed.words.every((word, i) => words[first - at + i] === word);
  });
  return (
    phrase && {
      text: `“${phrase.words.join(' ')}” is a fixed phrase. Learn it as one piece.`,
      example: phrase.example,
      binding: true,
    }
  );
};

const aFew: Rule = ({ slot: { tokens, first } }) =>
  tokens[first].lower === 'few'
    ? { text: '“A few” means “some”. Without “a”, “few” means “almost none”.', example: 'I have a few questions.' }
    : undefined;

const superlative: Rule = ({ slot: { tokens, first, head } }) => {
  const at = tokens.findIndex(
    ({ tag, lower }, i) =>
      i >= first && i <= head && (tag === 'RBS' || (tag === 'JJS' && !/^(most|least)$/.test(lower))),
  );
  if (at < 0) return undefined;
  const words = tokens.slice(at, at + (tokens[at].tag === 'RBS' ? 2 : 1)).map((token) => token.lower);
  return {
    text: `“${words.join(' ')}” is a superlative. Use “the” before a superlative.`,
    example: 'This is the tallest tree in our street.',
    binding: true,
  };
};

const oneOfAKind: Rule = ({ slot: { tokens, first } }) =>
  ONE_OF_A_KIND.has(tokens[first].lower)
    ? {
        text: `“${tokens[first].lower}” tells us which one you mean, so use “the”.`,
        example: 'We took the first bus, and sat in the same seats.',
      }
    : undefined;

const unique: Rule = ({ slot: { tokens, head } }, { name, described }) =>
  !described && UNIQUE_THINGS.has(tokens[head].lower)
    ? { text: `There is only one ${name}, so use “the”.`, example: 'The moon is bright tonight.', binding: true }
    : undefined;

const mentioned: Rule = ({ mention, slot }, { name, described }) => {
  if (!mention?.asHead || described) return undefined;
  const { tokens, head, determiner } = mention.slot;
  if (tokens[head].lower !== slot.tokens[slot.head].lower || (determiner !== 'a' && determiner !== 'the'))
    return undefined;
  return {
    text: `You wrote about ${name} before. Now the reader knows which one you mean, so use “the”.`,
    example: 'I have a cat. The cat is black.',
  };
};

const nameWithThe: Rule = (_, { kind }) =>
  kind === 'name'
    ? { text: 'Some names have “the”. This is one of them.', example: 'She lives in the Netherlands.' }
    : undefined;

const countable: Rule = ({ written }, { name, kind }) =>
  kind === 'countable' && written === 'none'
    ? {
        text: `${name} is a singular countable noun: you can count it, and here there is one. It needs a word like “a”, “the” or “my”.`,
        example: 'My sister is a doctor. She works in the city.',
      }
    : undefined;

const notCounted: Rule = ({ written }, { name, kind }) => {
  if (written !== 'a') return undefined;
  if (kind === 'plural')
    return {
      text: `${name} is plural. “A” and “an” mean one, so they do not go with it.`,
      example: 'She has a cat. He has cats.',
      binding: true,
    };
  if (kind !== 'uncountable') return undefined;
  return {
    text: `Here ${name} is an uncountable noun: you cannot count it. Do not use “a” or “an” with it.`,
    example: 'I need information.',
    binding: true,
  };
};

const inGeneral: Rule = ({ written }, { name, kind }) => {
  if (written !== 'the' || (kind !== 'plural' && kind !== 'uncountable')) return undefined;
  return {
    text: `Here ${name} is ${kind === 'plural' ? 'plural' : 'an uncountable noun'}. When you mean it in general, use no article.`,
    example: kind === 'plural' ? 'Cats like fish.' : 'I love music.',
  };
};

const oneOf: Rule = ({ slot }) =>
  opensOneOf(slot)
    ? { text: 'Use no article before “one of”.', example: 'It is one of the oldest towns.', binding: true }
    : undefined;

const nameAlone: Rule = (_, { kind, modifiers }) =>
  kind === 'name' && modifiers.every(({ tag }) => isProperNoun(tag))
    ? { text: 'Most names have no article.', example: 'Maria lives in Spain.' }
    : undefined;

/** For each article, its rules from the most particular to the most general. */
const RULES: Record<Article, readonly Rule[]> = {
  a: [fixedPhrase, aFew, countable],
  the: [fixedPhrase, superlative, oneOfAKind, unique, mentioned, nameWithThe, countable],
  none: [fixedPhrase, oneOf, notCounted, inGeneral, nameAlone],
};

/** The reason for the proposed article, or undefined where none is sure. */
export function reasonFor(suspect: Suspect, nouns: WordTable): Reason | undefined {
  const { tokens, first, head } = suspect.slot;
  const noun = {
    name: `“${isCommonNoun(tokens[head].tag) ? tokens[head].lower : tokens[head].text}”`,
    kind: kindOfNoun(suspect.slot, nouns),
    modifiers: tokens.slice(first, head),
    described: first < head || DESCRIBING.has(tokens.at(head + 1)?.lower ?? ''),
  };
  for (const rule of RULES[suspect.proposed]) {
    const reason = rule(suspect, noun);
    if (reason) return reason;
  }
  return undefined;
}
