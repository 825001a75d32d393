import { DEGREE, LY_ADVERB, MAIN_VERB, NOUN, NOUN_PHRASE } from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { either, not, optional, sequence } from './shapes';

const LIKING = 'like likes liked love loves loved loving enjoy enjoys enjoyed hate hates hated miss missed appreciate';

/** Words between a verb and its object. */
export const OBJECT_PATTERNS: readonly Pattern[] = [
  {
    name: 'degree before object',
    lesson: LESSONS.adverbAfterObject,
    before: LIKING,
    first: either(sequence('very so', 'much'), sequence('a', 'lot')),
    second: either(NOUN_PHRASE, 'it you him them', sequence('VBG', optional(NOUN_PHRASE))),
    after: not(`${NOUN} POS`),
    moves: 'first',
  },
  {
    name: 'manner before object',
    lesson: LESSONS.adverbAfterObject,
    before: MAIN_VERB,
    first: sequence(optional(DEGREE), either(LY_ADVERB, 'well better faster')),
    second: NOUN_PHRASE,
    after: not(`${NOUN} POS`),
    moves: 'first',
  },
  {
    name: 'place or time before object',
    lesson: LESSONS.adverbAfterObject,
    before: MAIN_VERB,
    // Not “there”, which before a noun is as often a slip for “their”.
    first: either('again today yesterday tomorrow', sequence('every', 'day week year morning')),
    second: either(sequence(not(`${NOUN} JJ CD`), NOUN_PHRASE), 'something anything everything'),
    after: not(`${NOUN} POS`),
    moves: 'first',
  },
  {
    name: 'adjective before object',
    lesson: LESSONS.adjectiveAfterObject,
    before: 'make makes made making keep keeps kept keeping',
    first: sequence(optional(DEGREE), 'JJ JJR RBR'),
    second: NOUN_PHRASE,
    after: not(`${NOUN} POS`),
    moves: 'first',
  },
];
