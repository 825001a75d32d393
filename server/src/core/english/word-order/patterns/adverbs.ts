import {
  AUXILIARY,
  CLAUSE_START,
  FINITE_BE,
  FINITE_VERB,
  formOf,
  FREQUENCY,
  HAVE,
  MAIN_VERB,
  MID_ADVERB,
  NOT,
  NOUN,
  NOUN_PHRASE,
  SUBJECT,
  SUBJECT_END,
  SUBJECT_PRONOUN,
  TIME,
  VERB,
} from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { behind, EDGE, either, except, not, optional, sequence, token } from './shapes';

/** Adverbs that cannot stand before the subject, as “also” and “usually” can. */
const NEVER_OPENING = 'always never just';
/** Natives freely put the other adverbs before a helping verb: “I probably will”, “it still is”. */
const AFTER_AUXILIARY = 'also just only even';
const ADJECTIVE_AND_NOUN = either(sequence('even', 'number numbers'), sequence('still', 'water life'));
const OBJECT_START = 'DT PDT PRP PRP$ CD JJ NN NNS NNP';

/** At the start of a clause, the tagger takes many for nouns. */
const GERUND = either(
  'VBG',
  sequence(
    CLAUSE_START,
    token(`${NOUN} JJ`, ({ lower }) => lower.endsWith('ing')),
  ),
);

/** Where an adverb is right before a helping verb. */
const RIGHT_BEFORE_VERB = [
  // It is the subject's last word: “washing your hands often can help”, “the best day ever was Monday”.
  behind(either(GERUND, sequence('who which that', VERB)), optional('IN TO RB'), NOUN_PHRASE),
  sequence(behind(NOUN), 'ever only'),
  // The verb is stressed: “just as they always have been”, “all I ever will be”.
  behind('as like than', SUBJECT),
  sequence('ever', not(HAVE)),
];

const BEFORE_AUXILIARY = {
  lesson: LESSONS.adverbAfterAuxiliary,
  before: SUBJECT_END,
  unless: RIGHT_BEFORE_VERB,
  moves: 'first',
} as const;
const BEFORE_MODAL = { ...BEFORE_AUXILIARY, second: 'MD', after: sequence(optional(except('RB', NOT)), 'VB') };
const BEFORE_BE = { ...BEFORE_AUXILIARY, second: FINITE_BE, after: not(`. , ${NOT} ${SUBJECT_PRONOUN}`) };

/** An adverb on the wrong side of a verb or of the subject. */
export const ADVERB_PATTERNS: readonly Pattern[] = [
  { ...BEFORE_MODAL, name: 'frequency before modal', first: FREQUENCY },
  { ...BEFORE_MODAL, name: 'adverb before modal', first: AFTER_AUXILIARY },
  { ...BEFORE_BE, name: 'frequency before be', first: FREQUENCY },
  { ...BEFORE_BE, name: 'adverb before be', first: AFTER_AUXILIARY },
  { ...BEFORE_AUXILIARY, name: 'frequency before have', first: FREQUENCY, second: HAVE, after: 'VBN VBD' },
  {
    name: 'adverb before negative',
    lesson: LESSONS.adverbAfterNegative,
    before: SUBJECT_END,
    // Not “always”: “I always don't” means “never”, and “I don't always” does not.
    first: 'even',
    second: sequence(AUXILIARY, NOT),
    moves: 'first',
  },
  {
    name: 'adverb after be',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: sequence(`MD ${HAVE}`, optional(NOT)),
    first: 'be been',
    second: either(MID_ADVERB, sequence('no', 'longer')),
    after: not('ever'),
    unless: [sequence('be been', 'still', either(EDGE, '. , while when and all for', TIME))],
    moves: 'second',
  },
  {
    name: 'adverb after have',
    lesson: LESSONS.adverbBeforeVerb,
    before: `${SUBJECT_END} MD`,
    first: HAVE,
    second: MID_ADVERB,
    after: `${OBJECT_START} to`,
    // “We have only two weeks”; in “I have already learn”, the tagger takes the verb for a noun.
    unless: [
      sequence(HAVE, 'only just even', either('CD', sequence('a', 'few little'))),
      sequence(HAVE, 'already', 'NN JJ'),
      sequence(HAVE, ADJECTIVE_AND_NOUN),
    ],
    moves: 'second',
  },
  {
    name: 'adverb after verb',
    lesson: LESSONS.adverbBeforeVerb,
    before: `${SUBJECT_END} MD ${HAVE} ${NOT}`,
    first: MAIN_VERB,
    second: except(MID_ADVERB, 'only just even ever recently'),
    after: except(`${OBJECT_START} to that VBG`, 'i he she we they'),
    unless: [
      sequence(behind(NOT), VERB, 'never also'),
      sequence(formOf('sit stand lie stay keep hold'), 'still'),
      sequence(VERB, ADJECTIVE_AND_NOUN),
      // The adverb opens the next clause: “they say sometimes you must wait”, “I believe always trying is best”.
      sequence(VERB, MID_ADVERB, 'you it', FINITE_VERB),
      sequence(formOf('believe hear know read say think'), MID_ADVERB, 'VBG'),
      // There is no clause, or no object.
      'VBG',
      sequence(VERB, MID_ADVERB, 'JJ', not(`${NOUN} JJ`)),
    ],
    moves: 'second',
  },
  {
    name: 'adverb before subject',
    lesson: LESSONS.adverbBeforeVerb,
    before: CLAUSE_START,
    first: NEVER_OPENING,
    second: SUBJECT_PRONOUN,
    after: except(FINITE_VERB, `MD ${FINITE_BE} 's`),
    unless: [sequence(except(NEVER_OPENING, 'just'), SUBJECT_PRONOUN, AUXILIARY, NOT)],
    moves: 'first',
  },
  {
    name: 'adverb before subject and auxiliary',
    lesson: LESSONS.adverbAfterAuxiliary,
    before: CLAUSE_START,
    first: NEVER_OPENING,
    second: sequence(`${SUBJECT_PRONOUN} EX`, `${AUXILIARY} 's`),
    after: not(NOT),
    moves: 'first',
  },
];
