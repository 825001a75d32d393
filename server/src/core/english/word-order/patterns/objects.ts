import {
  CLAUSE_END,
  CLAUSE_START,
  DEGREE,
  DO,
  formOf,
  LY_ADVERB,
  MAIN_VERB,
  NOT,
  NOUN,
  NOUN_PHRASE,
  OBJECT_PRONOUN,
  POSSESSIVE,
  TIME,
} from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { behind, EDGE, either, except, not, optional, sequence, upTo } from './shapes';

/** “From my mother”, “with them”. The object may own such phrases, so the moved words go past them too. */
const PREPOSITIONAL_PHRASES = upTo(
  2,
  sequence(
    except('IN TO', 'that because since so while if although though until'),
    either(NOUN_PHRASE, OBJECT_PRONOUN),
  ),
);
const OBJECT = sequence(not(TIME), NOUN_PHRASE, PREPOSITIONAL_PHRASES);

/** These belong to the noun after them: “we speak mostly English”. */
const LIMITING = 'mostly mainly merely largely primarily nearly approximately roughly exactly';

/** Verbs that need an object. Before another, a noun is more likely the subject: “he father died”. */
const TRANSITIVE = formOf(
  'buy drink eat enjoy find hate hear help kick know like love meet miss need read see speak study understand visit want watch',
);

/** An object that is not right after its verb. */
export const OBJECT_PATTERNS: readonly Pattern[] = [
  {
    name: 'degree before object',
    lesson: LESSONS.adverbAfterObject,
    before: formOf('like love enjoy hate miss appreciate'),
    first: either(sequence('very so', 'much'), sequence('a', 'lot')),
    second: either(OBJECT, 'it you him them', sequence('VBG', optional(NOUN_PHRASE), PREPOSITIONAL_PHRASES)),
    after: CLAUSE_END,
    // These count the noun: “I like a lot (of) things”, “I missed so much school”.
    unless: [sequence('a', 'lot', optional('JJ'), 'NNS'), sequence(behind(formOf('miss')), 'so', 'much', 'NN JJ')],
    moves: 'first',
  },
  {
    name: 'manner before object',
    lesson: LESSONS.adverbAfterObject,
    before: MAIN_VERB,
    first: sequence(optional(DEGREE), either(LY_ADVERB, 'well better faster')),
    second: OBJECT,
    after: CLAUSE_END,
    // These belong to the noun phrase too: “I found totally a new book”, “we can do better things”.
    unless: [
      LIMITING,
      sequence('totally completely absolutely really', 'a an', 'JJ'),
      sequence('better faster', 'NNS'),
    ],
    moves: 'first',
  },
  {
    name: 'place or time before object',
    lesson: LESSONS.adverbAfterObject,
    before: MAIN_VERB,
    // Not “there”, which before a noun is as often a slip for “their”.
    first: either('again today yesterday tomorrow', sequence('every', 'day week year morning')),
    second: either(sequence(not(`${NOUN} JJ CD`), OBJECT), 'something anything everything'),
    after: CLAUSE_END,
    moves: 'first',
  },
  {
    name: 'adjective before object',
    lesson: LESSONS.adjectiveAfterObject,
    before: formOf('make keep'),
    first: sequence(optional(DEGREE), 'JJ JJR RBR'),
    second: OBJECT,
    after: CLAUSE_END,
    moves: 'first',
  },
  {
    name: 'object before verb',
    lesson: LESSONS.objectAfterVerb,
    before: sequence(either(CLAUSE_START, TIME), 'i we he she they', optional(either('MD', sequence(`MD ${DO}`, NOT)))),
    first: either(
      `${OBJECT_PRONOUN} something nothing everything anything`,
      sequence(
        optional(`a an the ${POSSESSIVE}`, optional('JJ')),
        except('NN NNS NNP', `m ve d ll must can will should may ${DO}`),
      ),
    ),
    second: TRANSITIVE,
    after: either(EDGE, '. , RB', TIME),
    // “We students read”, “I, you know, …”
    unless: [sequence(behind('we'), either('NNS', sequence('the', 'NNS'))), sequence('you', 'know see')],
    moves: 'first',
  },
];
