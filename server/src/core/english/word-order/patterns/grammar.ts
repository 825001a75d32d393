import { EDGE, either, optional, sequence, except, upTo, token } from './shapes';

/** The words and phrases that the patterns are made of. */

export const FINITE_BE = "am is are was were 'm 're";
export const HAVE = "have has had 've";
export const DO = 'do does did';
export const NOT = "not n't";
export const VERB = 'VB VBP VBZ VBD VBN VBG';
export const FINITE_VERB = 'VBP VBZ VBD MD';
export const AUXILIARY = `MD ${FINITE_BE} ${HAVE} ${DO}`;
export const MAIN_VERB = except(VERB, `${FINITE_BE} ${HAVE} 's be been being`);

export const FREQUENCY = 'always never often usually sometimes ever rarely seldom';
/** Native writers place these more freely than adverbs of frequency. */
export const FOCUS =
  'also just only even still already really probably definitely certainly surely actually finally recently especially hardly';
/** Adverbs that stand between the subject and the main verb. */
export const MID_ADVERB = `${FREQUENCY} ${FOCUS}`;

export const LY_ADVERB = token('RB', ({ lower }) => lower.endsWith('ly') && lower !== 'only');
export const DEGREE = 'very so too quite really more most less';

export const SUBJECT_PRONOUN = 'i you he she it we they';
export const OBJECT_PRONOUN = 'me you him her it us them';
export const POSSESSIVE = 'my your his her its our their';
export const NOUN = 'NN NNS NNP NNPS';

const NOMINAL = sequence(upTo(2, 'JJ JJR JJS CD'), NOUN, upTo(2, NOUN));
const BASE_PHRASE = sequence(optional('PDT'), optional('DT PRP$'), optional(NOUN, 'POS'), NOMINAL);

/** A noun with its determiner and modifiers, and perhaps a second one after “of” or “and”. */
export const NOUN_PHRASE = sequence(BASE_PHRASE, optional('of and', BASE_PHRASE));

export const SUBJECT = either(`${SUBJECT_PRONOUN} EX this that`, NOUN_PHRASE);

/** “Why”, “how much money”, “what kind of clothes”. */
export const QUESTION_PHRASE = either(
  'what who where when why how',
  sequence('how', 'JJ RB'),
  sequence(either('what which whose', sequence('how', 'much many')), NOMINAL, optional('of', NOMINAL)),
);

/** Words that lead into an indirect question. */
export const ASKING = `know knows knew known knowing ask asks asked asking wonder wonders wondered wondering tell tells
  told explain explains explained understand understands understood imagine remember remembered guess decide decided
  realize realized realise realised see show shows showed learn learned describe idea sure about of on out care say`;

export const CLAUSE_START = either(EDGE, ', CC that because so if when');
