import { isArticle, isCapitalised } from '../../tokens';
import {
  CLAUSE_START,
  DEGREE,
  FINITE_BE,
  FINITE_VERB,
  formOf,
  HAVE,
  LY_ADVERB,
  NOT,
  NOUN,
  OBJECT_PRONOUN,
  POSSESSIVE,
  SUBJECT_END,
  TIME,
  VERB,
} from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { ANYTHING, behind, EDGE, either, except, not, optional, sequence, token, where } from './shapes';

/** After these, an adjective rightly follows the noun: “it made a friend happy”, “is a cat dangerous?” */
const TAKES_COMPLEMENT = either(
  sequence(
    formOf('make find keep get leave consider call paint colour color dye drive prove declare'),
    optional(OBJECT_PRONOUN),
  ),
  sequence(either(CLAUSE_START, 'WRB'), FINITE_BE, optional(NOT)),
);
const ATTRIBUTIVE = sequence(
  not(`old long wide high tall deep last next free full available possible alone alive present absent ready open visible
    final live necessary due such few many much major minor other latter former same`),
  token('JJ', (word) => !isCapitalised(word)),
);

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
    // “It had people worried.”
    unless: [sequence(behind(HAVE), 'people students children everyone')],
    moves: 'second',
  },
  {
    name: 'enough before adjective',
    lesson: LESSONS.enough,
    first: 'enough',
    second: either('JJ fast well hard often early', LY_ADVERB),
    after: not(either(`${NOUN} JJ`, sequence('and or', 'JJ', NOUN))),
    // “It is not strict enough due to…”, “they have done enough good”
    unless: [behind('JJ'), sequence(behind(formOf('do')), 'enough', 'good')],
    moves: 'first',
  },
  {
    name: 'enough after noun',
    lesson: LESSONS.enough,
    // After other verbs it tells how much is done: “we do not value teachers enough”.
    before: `${HAVE} got is are was were`,
    first: 'NN NNS',
    second: 'enough',
    moves: 'second',
  },
  {
    name: 'I and',
    lesson: LESSONS.othersFirst,
    before: either(CLAUSE_START, except('NN RB', 'part chapter book act volume')),
    first: 'i',
    between: 'and',
    second: either(sequence('my', optional('JJ JJR JJS'), NOUN, optional('NNP')), 'NNP'),
    after: not(except(`${NOUN} POS IN CC who`, 'like')),
    moves: 'first',
  },
  {
    name: 'all after determiner',
    lesson: LESSONS.beforeDeterminer,
    // “Its all” is a slip for “it's all”.
    first: except(`the ${POSSESSIVE}`, 'her its'),
    second: 'all both',
    after: `${NOUN} JJ`,
    // “I gave it my all last year”, “the all time best”, “the all girls team”
    unless: [sequence('DT PRP$', 'all', either(TIME, 'time day night year year-round ready', sequence(NOUN, NOUN)))],
    moves: 'second',
  },
  {
    name: 'such after a',
    lesson: LESSONS.beforeDeterminer,
    first: 'a an',
    second: 'such',
    after: `${NOUN} JJ`,
    unless: [where((tokens, at) => !isArticle(tokens, at)), sequence('a an', 'such', optional('JJ'), 'NNS')],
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
    second: sequence('we they it', optional(`MD ${FINITE_BE}`)),
    after: not(`. , ${NOT} MD ${FINITE_BE}`),
    unless: [
      sequence('all both', 'PRP', not(FINITE_VERB)),
      // “All we need is time.”
      sequence('all', 'PRP', either('need have had', sequence(`${VERB} MD`, ANYTHING, 'is was'))),
    ],
    moves: 'first',
  },
  {
    name: 'not after be',
    lesson: LESSONS.not,
    // After the other modals, the move changes the meaning: “it could be not so bad”.
    before: `will would should 'll 'd ${HAVE}`,
    first: 'be been have',
    second: 'not',
    after: except('JJ RB DT VBN', 'only just always'),
    unless: [sequence('be been', 'not', optional('DT'), optional('JJ'), `${NOUN} JJ`, 'but', not('PRP'))],
    moves: 'second',
  },
  {
    name: 'not before be',
    lesson: LESSONS.not,
    before: either(SUBJECT_END, CLAUSE_START),
    first: 'not',
    second: `MD ${FINITE_BE}`,
    unless: [behind('or')],
    moves: 'first',
  },
  {
    name: 'almost before preposition',
    lesson: LESSONS.besideQuantity,
    first: 'almost nearly',
    second: 'IN TO',
    after: 'all every',
    moves: 'first',
  },
];
