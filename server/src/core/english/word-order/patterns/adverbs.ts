import {
  AUXILIARY,
  CLAUSE_START,
  FINITE_BE,
  FINITE_VERB,
  FOCUS,
  FREQUENCY,
  HAVE,
  MAIN_VERB,
  MID_ADVERB,
  NOT,
  NOUN,
  SUBJECT_PRONOUN,
} from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { either, except, not, optional, sequence } from './shapes';

/** Adverbs that cannot stand before the subject, as “also” and “usually” can. */
const NEVER_OPENING = 'always never just ever';
const SUBJECT_END = `${SUBJECT_PRONOUN} ${NOUN} EX this that which who`;
const OBJECT_START = 'DT PDT PRP PRP$ CD JJ NN NNS NNP';

/** An adverb on the wrong side of a verb or of the subject. */
export const ADVERB_PATTERNS: readonly Pattern[] = [
  {
    name: 'frequency before modal',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: SUBJECT_END,
    first: FREQUENCY,
    second: 'MD',
    after: sequence(optional('RB'), 'VB'),
    moves: 'first',
  },
  {
    name: 'adverb before modal',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: SUBJECT_END,
    first: FOCUS,
    second: 'MD',
    after: sequence(optional('RB'), 'VB'),
    moves: 'first',
  },
  {
    name: 'frequency before be',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: SUBJECT_END,
    first: FREQUENCY,
    second: FINITE_BE,
    after: not(`. , ${NOT}`),
    moves: 'first',
  },
  {
    name: 'adverb before be',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: SUBJECT_END,
    first: FOCUS,
    second: FINITE_BE,
    after: not(`. , ${NOT}`),
    moves: 'first',
  },
  {
    name: 'frequency before have',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: SUBJECT_END,
    first: FREQUENCY,
    second: HAVE,
    after: 'VBN VBD',
    moves: 'first',
  },
  {
    name: 'adverb before have',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: SUBJECT_END,
    first: FOCUS,
    second: HAVE,
    after: 'VBN VBD',
    moves: 'first',
  },
  {
    name: 'adverb before negative',
    lesson: LESSONS.adverbAfterNegative,
    before: SUBJECT_END,
    first: 'even always',
    second: sequence(AUXILIARY, NOT),
    moves: 'first',
  },
  {
    name: 'adverb after be',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: sequence(`MD ${HAVE}`, optional(NOT)),
    first: 'be been',
    second: either(MID_ADVERB, sequence('no', 'longer')),
    moves: 'second',
  },
  {
    name: 'adverb after have',
    lesson: LESSONS.adverbBeforeVerb,
    before: `${SUBJECT_END} MD`,
    first: HAVE,
    second: MID_ADVERB,
    after: `${OBJECT_START} to`,
    moves: 'second',
  },
  {
    name: 'adverb after verb',
    lesson: LESSONS.adverbBeforeVerb,
    before: `${SUBJECT_END} MD ${HAVE} ${NOT}`,
    first: MAIN_VERB,
    second: except(MID_ADVERB, 'only just'),
    after: `${OBJECT_START} to that VBG`,
    moves: 'second',
  },
  {
    name: 'adverb before subject',
    lesson: LESSONS.adverbBeforeVerb,
    before: CLAUSE_START,
    first: NEVER_OPENING,
    second: SUBJECT_PRONOUN,
    after: except(FINITE_VERB, `MD ${FINITE_BE} 's`),
    moves: 'first',
  },
  {
    name: 'adverb before subject and auxiliary',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: CLAUSE_START,
    first: NEVER_OPENING,
    second: sequence(`${SUBJECT_PRONOUN} EX`, `${AUXILIARY} 's`, optional(NOT)),
    after: not(NOT),
    moves: 'first',
  },
];
