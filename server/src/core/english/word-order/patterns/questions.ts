import {
  ASKING,
  CLAUSE_START,
  DO,
  FINITE_BE,
  HAVE,
  NOT,
  NOUN,
  NOUN_PHRASE,
  OBJECT_PRONOUN,
  QUESTION_PHRASE,
  SUBJECT,
  SUBJECT_PRONOUN,
} from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { EDGE, either, not, optional, sequence } from './shapes';

const INDIRECT = sequence(ASKING, optional(OBJECT_PRONOUN), optional('exactly'), either(QUESTION_PHRASE, 'if whether'));

/** The order of subject and verb, in questions and elsewhere. */
export const QUESTION_PATTERNS: readonly Pattern[] = [
  {
    name: 'indirect question with pronoun',
    lesson: LESSONS.indirectQuestion,
    before: INDIRECT,
    first: sequence(`MD ${HAVE}`, optional(NOT)),
    second: SUBJECT_PRONOUN,
    after: not('. ,'),
    moves: 'first',
  },
  {
    name: 'indirect question with noun',
    lesson: LESSONS.indirectQuestion,
    before: INDIRECT,
    first: sequence(`MD ${HAVE}`, optional(NOT)),
    second: either('EX this that', NOUN_PHRASE),
    // Before any other form of the verb, the move would not be enough to mend the clause.
    after: sequence(optional('RB'), 'VB VBP VBN VBD'),
    moves: 'first',
  },
  {
    name: 'indirect question with be',
    lesson: LESSONS.indirectQuestion,
    before: INDIRECT,
    first: FINITE_BE,
    second: SUBJECT,
    after: not(`${NOUN} POS`),
    moves: 'first',
  },
  {
    name: 'direct question',
    lesson: LESSONS.directQuestion,
    before: sequence(CLAUSE_START, optional('IN'), QUESTION_PHRASE),
    first: SUBJECT,
    second: sequence(`MD ${FINITE_BE} ${HAVE} ${DO}`, optional("n't")),
    moves: 'second',
    question: true,
  },
  {
    name: 'yes-or-no question',
    lesson: LESSONS.directQuestion,
    before: 'or',
    first: `${SUBJECT_PRONOUN} EX`,
    second: `MD ${FINITE_BE}`,
    after: not(NOT),
    moves: 'second',
    question: true,
  },
  {
    name: 'not only',
    lesson: LESSONS.notOnly,
    before: sequence(EDGE, 'not', 'only'),
    first: SUBJECT,
    second: `MD ${FINITE_BE}`,
    moves: 'second',
  },
  {
    name: 'how and adjective',
    lesson: LESSONS.howAdjective,
    before: 'how',
    first: sequence(SUBJECT, FINITE_BE),
    second: 'JJ',
    after: not(NOUN),
    moves: 'second',
  },
];
