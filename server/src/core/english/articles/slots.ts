import type { Reading, Token } from '../analyser';
import { isArticle, type Word } from '../tokens';

/** `a` stands for both a and an. */
export const ARTICLES = ['a', 'the', 'none'] as const;
export type Article = (typeof ARTICLES)[number];

/** What opens a noun phrase. `other` is a determiner that leaves no room for an article, such as `this` or `'s`. */
export type Determiner = Article | 'possessive' | 'other';

/** The place in a noun phrase where an article may stand. Indices count the tokens of the sentence's bare reading. */
export interface Slot {
  readonly tokens: readonly Token[];
  /** The last token before the slot, or -1. */
  readonly before: number;
  /** The first token after the slot and its determiner. */
  readonly first: number;
  readonly head: number;
  readonly determiner: Determiner;
  /** The article as written. */
  readonly article: Word | undefined;
  /** Whether the chunker would have run this phrase together with its neighbour, had no article parted them. */
  readonly parted: boolean;
}

/** Words that stand before the article, as in `all the people` and `such a day`. */
export const PREDETERMINERS = new Set(['all', 'both', 'half', 'such', 'quite', 'what', 'rather', 'just', 'even']);
const OTHER_DETERMINERS = new Set(['DT', 'POS', 'WDT', 'WP$', 'WP']);
/** Words that head a phrase of their own in `the same`, which the chunker may miss without its article. */
const isSelective = ({ tag, lower }: Token): boolean => tag === 'JJS' || lower === 'same';

const DEGREE_ADVERB = /^(very|really|extremely|completely|totally|highly|fairly|relatively|slightly|incredibly)$/;
/** With no article to mark a phrase's start, the chunker may leave out the `really` of `a really good idea`. */
const gradesNext = (tokens: readonly Token[], index: number): boolean =>
  tokens[index + 1].tag === 'JJ' && DEGREE_ADVERB.test(tokens[index].lower);

/** Finds the slot of each noun phrase, given a sentence's words and its reading without articles. */
export function findSlots(words: readonly Word[], bare: Reading): Slot[] {
  const { tokens } = bare;
  const articles = articlesBefore(words);
  const slots: Slot[] = [];
  for (const phrase of withSelectives(bare)) {
    let start = phrase.first;
    while (start > (slots.at(-1)?.head ?? -1) + 1 && gradesNext(tokens, start - 1) && !articles[start]) start--;
    while (start < phrase.head && PREDETERMINERS.has(tokens[start].lower) && !articles[start]) start++;
    let parted = false;
    for (let head = start; head <= phrase.head; head++) {
      if (head < phrase.head && !articles[head + 1]) continue;
      parted ||= head < phrase.head;
      const article = articles[start];
      const determiner = determinerOf(article, tokens[start], start === head);
      const first = determiner === 'possessive' ? start + 1 : start;
      slots.push({ tokens, before: start - 1, first, head, determiner, article, parted });
      start = head + 1;
    }
  }
  return slots;
}

/** For each word that is no article, the article just before it. */
function articlesBefore(words: readonly Word[]): (Word | undefined)[] {
  const articles: (Word | undefined)[] = [];
  let pending: Word | undefined;
  for (let i = 0; i < words.length; i++) {
    const article = isArticle(words, i);
    if (!article) articles.push(pending);
    // An article reaches across an opening quote: the "big" day.
    const opensQuote = words[i].kind === 'punctuation' && words.at(i + 1)?.start === words[i].end;
    pending = article ? words[i] : opensQuote ? pending : undefined;
  }
  return articles;
}

function withSelectives({ tokens, phrases }: Reading): Reading['phrases'] {
  const all = [];
  let next = 0;
  for (let i = 0; i < tokens.length; i++) {
    if (phrases.at(next)?.first === i) {
      all.push(phrases[next]);
      i = phrases[next++].head;
    } else if (isSelective(tokens[i]) || (tokens[i].tag === 'RBS' && phrases.at(next)?.first !== i + 1)) {
      all.push({ first: i, head: i });
    }
  }
  return all;
}

function determinerOf(article: Word | undefined, opener: Token, alone: boolean): Determiner {
  if (article) return article.lower === 'the' ? 'the' : 'a';
  if (opener.tag === 'PRP$') return alone ? 'other' : 'possessive';
  return OTHER_DETERMINERS.has(opener.tag) || opener.tag === 'PRP' || opener.tag === 'EX' ? 'other' : 'none';
}

export const isPlural = ({ tag }: Token): boolean => tag === 'NNS' || tag === 'NNPS';

export const opensOneOf = ({ tokens, first }: Slot): boolean =>
  tokens[first].lower === 'one' && tokens.at(first + 1)?.lower === 'of';
