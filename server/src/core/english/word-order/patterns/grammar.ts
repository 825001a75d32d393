import { basesOf } from '../../families';
import { EDGE, either, not, optional, sequence, except, token, upTo, type Shape } from './shapes';

/** The words and phrases that the patterns are made of. */

export const FINITE_BE = "am is are was were 'm 're";
export const HAVE = "have has had 've";
export const DO = 'do does did';
export const NOT = "not n't";
export const VERB = 'VB VBP VBZ VBD VBN VBG';
export const FINITE_VERB = 'VBP VBZ VBD MD';
export const AUXILIARY = `MD ${FINITE_BE} ${HAVE} ${DO}`;
export const MAIN_VERB = except(VERB, `${FINITE_BE} ${HAVE} 's be been being`);

/** Any form of these verbs. Out of its place, a verb is often tagged as something else. */
export function formOf(verbs: string): Shape {
  const bases = new Set(verbs.split(/\s+/));
  return token(`${VERB} NN NNS IN UH`, ({ lower }) => basesOf(lower).some((base) => bases.has(base)));
}

export const FREQUENCY = 'always never often usually sometimes ever rarely seldom';
/** Adverbs that stand between the subject and the main verb. */
export const MID_ADVERB = `${FREQUENCY} also just only even still already really probably definitely certainly surely
  actually finally recently especially hardly`;

export const LY_ADVERB = sequence(
  not('only bully reply supply apply family'),
  token('RB', ({ lower }) => lower.endsWith('ly')),
);
export const DEGREE = 'very so too quite really more most less';

export const POSSESSIVE = 'my your his her its our their';

/** “Yesterday”, “next week”, “these days”. */
export const TIME = either(
  'today tonight tomorrow yesterday',
  sequence('all', optional(`the ${POSSESSIVE}`), 'life time day night'),
  sequence(
    'last next every this these',
    'time day days week weekend month term semester season year morning afternoon evening night spring summer autumn fall winter',
  ),
);

export const SUBJECT_PRONOUN = 'i you he she it we they';
export const OBJECT_PRONOUN = 'me you him her it us them';
export const NOUN = 'NN NNS NNP NNPS';

const NOMINAL = sequence(upTo(2, 'JJ JJR JJS CD'), NOUN, upTo(2, NOUN));
const BASE_PHRASE = sequence(optional('PDT'), optional('DT PRP$'), optional(NOUN, 'POS'), NOMINAL);

/** A noun with its determiner and modifiers, and perhaps a second one after “of” or “and”. */
export const NOUN_PHRASE = sequence(BASE_PHRASE, optional('of and', BASE_PHRASE));

export const SUBJECT_END = `${SUBJECT_PRONOUN} ${NOUN} EX this that which who`;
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

const NEXT_CLAUSE = 'but because since so when while if although though until';

/** What shows that a phrase is complete, so that a word moved past it does not land inside it. */
export const CLAUSE_END = either(
  EDGE,
  `. : ; ) ${NEXT_CLAUSE}`,
  TIME,
  sequence(', and', except(`${NEXT_CLAUSE} ${SUBJECT_PRONOUN} ${VERB} EX MD RB CC as`, 'VBG')),
);
