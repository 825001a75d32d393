import {
  AUXILIARY,
  CLAUSE_START,
  DEGREE,
  DO,
  FINITE_BE,
  FINITE_VERB,
  HAVE,
  MAIN_VERB,
  NOT,
  NOUN,
  OBJECT_PRONOUN,
  POSSESSIVE,
  VERB,
} from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { EDGE, either, except, not, optional, sequence, token } from './shapes';

/** After these, an adjective rightly follows the noun: “it made a friend happy”, “is a cat dangerous?” */
const TAKES_COMPLEMENT = either(
  sequence(
    'make makes made making find finds found keep keeps kept keeping get gets leave left consider considered',
    optional(OBJECT_PRONOUN),
  ),
  sequence(either(CLAUSE_START, 'WRB'), FINITE_BE, optional(NOT)),
);
const ATTRIBUTIVE = sequence(
  not(
    'old long wide high tall deep last next free full available possible alone alive present due such few many much major minor other latter former same',
  ),
  token('JJ', ({ text, lower }) => text === lower),
);
/** The tagger misreads these common verbs after an object. */
const SHORT_VERB = 'like love read want know need';
/** The tagger takes these for nouns when they lack an ending. */
const VERB_OR_NOUN = 'pick call turn switch';
/** After these, the particle is the wrong word or the end of a clause: “look out them”, “when I go back it is late”. */
const TAKES_NO_OBJECT = 'look looks looked looking go goes went gone going come comes came coming';

/** Mistakes inside a noun phrase, and with single small words. */
export const PHRASE_PATTERNS: readonly Pattern[] = [
  {
    name: 'adjective after noun',
    lesson: LESSONS.adjectiveBeforeNoun,
    before: either(
      sequence(not(TAKES_COMPLEMENT), 'a an another other no several many', optional('JJ')),
      sequence(CLAUSE_START, except(`the ${POSSESSIVE}`, 'its')),
      HAVE,
    ),
    first: except('NN NNS', 'word things bit lot little something nothing anything everything'),
    second: sequence(optional(DEGREE), ATTRIBUTIVE),
    after: either(EDGE, `. , ${FINITE_VERB} but because which who last yesterday today`),
    moves: 'second',
  },
  {
    name: 'enough before adjective',
    lesson: LESSONS.enough,
    first: 'enough',
    second: 'JJ RB',
    after: not(`${NOUN} JJ`),
    moves: 'first',
  },
  {
    name: 'enough after noun',
    lesson: LESSONS.enough,
    before: VERB,
    first: 'NN NNS',
    second: 'enough',
    moves: 'second',
  },
  {
    name: 'particle before pronoun',
    lesson: LESSONS.particle,
    before: sequence(either(MAIN_VERB, VERB_OR_NOUN), not(TAKES_NO_OBJECT)),
    first: either(except('RP', 'down on in over around'), 'away back'),
    second: 'me him it us them',
    after: not(`${NOUN} JJ ${VERB} MD 's`),
    moves: 'second',
  },
  {
    name: 'object before verb',
    lesson: LESSONS.objectAfterVerb,
    before: sequence(CLAUSE_START, 'i we he she they', optional(either('MD', sequence(`MD ${DO}`, NOT)))),
    first: either(
      'me you him her it us them something nothing everything anything',
      sequence(optional(`a an the ${POSSESSIVE}`), except('NN NNS NNP', `m ve d ll must can will should may ${DO}`)),
    ),
    second: except(`VB VBP VBZ VBD ${SHORT_VERB}`, AUXILIARY),
    after: either(EDGE, '. , RB'),
    moves: 'first',
  },
  {
    name: 'I and',
    lesson: LESSONS.othersFirst,
    before: either(CLAUSE_START, 'NN RB'),
    first: 'i',
    between: 'and',
    second: either(sequence('my', optional('JJ'), NOUN), 'NNP'),
    after: not(`${NOUN} POS`),
    moves: 'first',
  },
  {
    name: 'all after determiner',
    lesson: LESSONS.beforeDeterminer,
    first: except(`the ${POSSESSIVE}`, 'her'),
    second: 'all both',
    after: `${NOUN} JJ`,
    moves: 'second',
  },
  {
    name: 'such after a',
    lesson: LESSONS.beforeDeterminer,
    first: 'a an',
    second: 'such',
    after: `${NOUN} JJ`,
    moves: 'second',
  },
  {
    name: 'whole before determiner',
    lesson: LESSONS.afterDeterminer,
    before: not('DT PRP$'),
    // Not “own”, which in this place is nearly always the verb.
    first: 'whole',
    second: `the ${POSSESSIVE}`,
    after: `${NOUN} JJ`,
    moves: 'first',
  },
  {
    name: 'all before pronoun',
    lesson: LESSONS.allAfterPronoun,
    before: CLAUSE_START,
    first: 'all both',
    second: 'we they it',
    after: FINITE_VERB,
    moves: 'first',
  },
  {
    name: 'all before auxiliary',
    lesson: LESSONS.allAfterPronoun,
    before: 'we they you',
    first: 'all both',
    second: `MD ${FINITE_BE}`,
    after: not(`. , ${NOT}`),
    moves: 'first',
  },
  {
    name: 'not after be',
    lesson: LESSONS.not,
    before: except(`MD ${HAVE}`, 'may'),
    first: 'be been have',
    second: 'not',
    after: except('JJ RB DT VBN', 'only just'),
    moves: 'second',
  },
  {
    name: 'not before be',
    lesson: LESSONS.not,
    first: 'not',
    second: `MD ${FINITE_BE}`,
    before: not('or'),
    moves: 'first',
  },
  {
    name: 'limit before preposition',
    lesson: LESSONS.besideQuantity,
    first: 'only almost nearly',
    second: 'IN TO',
    after: 'CD all every',
    moves: 'first',
  },
];
