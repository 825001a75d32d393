import {
  ASKING,
  AUXILIARY,
  CLAUSE_START,
  DO,
  FINITE_BE,
  FINITE_VERB,
  formOf,
  HAVE,
  NOT,
  NOUN,
  NOUN_PHRASE,
  OBJECT_PRONOUN,
  QUESTION_PHRASE,
  SUBJECT,
  SUBJECT_PRONOUN,
  VERB,
} from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { ANYTHING, behind, EDGE, either, except, not, optional, sequence } from './shapes';

const INDIRECT = sequence(
  either(ASKING, sequence(formOf('ask explain show tell'), OBJECT_PRONOUN)),
  optional('exactly'),
  either(QUESTION_PHRASE, 'if whether'),
);

/** “Have” and “do” change places with the subject only when they help another verb. */
const NO_VERB_FOLLOWS = not(sequence(optional(NOT), optional('RB'), `${VERB} like`));

/** The order of subject and verb, in questions and elsewhere. */
export const QUESTION_PATTERNS: readonly Pattern[] = [
  {
    name: 'indirect question with pronoun',
    lesson: LESSONS.indirectQuestion,
    before: INDIRECT,
    first: sequence(`MD ${HAVE}`, optional(NOT)),
    second: SUBJECT_PRONOUN,
    after: not('. ,'),
    unless: [sequence(HAVE, SUBJECT_PRONOUN, NO_VERB_FOLLOWS)],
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
    unless: [
      // The question word is the subject: “I know who is the best player”.
      sequence(behind('what who'), FINITE_BE, 'DT PRP$', 'JJR JJS RBS'),
      // The subject is missing: “I asked if was the right way”.
      sequence(behind('if whether'), FINITE_BE, 'DT JJ JJR'),
      // The verb is one too many: “I wonder what is it look like”.
      sequence(behind('what how'), ANYTHING, 'look looks', 'like'),
    ],
    moves: 'first',
  },
  {
    name: 'direct question',
    lesson: LESSONS.directQuestion,
    before: sequence(either(EDGE, ', CC so'), optional('IN'), QUESTION_PHRASE),
    first: SUBJECT,
    second: sequence(except(`MD ${FINITE_BE} ${HAVE} ${DO}`, 'cannot'), optional("n't")),
    unless: [
      sequence(SUBJECT, `${HAVE} ${DO}`, not("n't"), NO_VERB_FOLLOWS),
      // The question mark is another clause's: “When you are sad, who do you call?”, “Is it in Rome, where he is?”,
      // “Do you know where he lives and how old he is?”
      sequence(
        behind('when'),
        SUBJECT,
        ANYTHING,
        either(',', sequence(`MD ${DO}`, SUBJECT_PRONOUN), sequence(SUBJECT_PRONOUN, FINITE_VERB)),
      ),
      sequence(ANYTHING, ';'),
      behind(NOUN, ',', 'where when who'),
      behind(INDIRECT, ANYTHING, ', CC', optional('IN'), QUESTION_PHRASE),
    ],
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
    // With no question before “or”, the move would mend half of the sentence at best.
    unless: [not(behind(either(CLAUSE_START, QUESTION_PHRASE), AUXILIARY, SUBJECT, ANYTHING))],
    moves: 'second',
    question: true,
  },
  {
    name: 'not only',
    lesson: LESSONS.notOnly,
    before: sequence(EDGE, 'not', 'only'),
    // Before a noun it may be right: “not only children are afraid”.
    first: `${SUBJECT_PRONOUN} EX`,
    second: `MD ${FINITE_BE}`,
    unless: [sequence(except(SUBJECT_PRONOUN, 'it'), not(sequence(ANYTHING, 'but also ,')))],
    moves: 'second',
  },
  {
    name: 'how and adjective',
    lesson: LESSONS.howAdjective,
    // After other verbs, or before a noun, “how” often means “in what way”: “explain how smoking is bad”.
    before: sequence(formOf('imagine know believe realise realize say tell'), optional(OBJECT_PRONOUN), 'how'),
    first: sequence(SUBJECT_PRONOUN, FINITE_BE),
    second: except('JJ', 'different similar possible'),
    after: not(NOUN),
    moves: 'second',
  },
];
