import * as is from '../../../src/core/hebrew/checks/sentence';
import type { Change } from '../../../src/core/hebrew/checks/suspicion';
import { LOOK_ALIKE, SOUND_ALIKE } from '../../../src/core/hebrew/letters';
import { pick, type Random } from '../../../src/core/learning/random';
import { demonstrative, distantVerb, modifier, numeral, predicate } from './agreement';
import { type Bed, type Planter } from './bed';
import {
  adjectiveArticle,
  constructArticle,
  constructForm,
  directObject,
  missingMarker,
  possessedArticle,
  preposition,
  separatePronoun,
  surplusMarker,
  writtenArticle,
} from './phrases';
import { finalLetter, homophone, misspelling, vowelSlip, within } from './spelling';

const PLANTERS = {
  'adjective agreement': modifier(is.isAdjective),
  'demonstrative agreement': demonstrative,
  'numeral agreement': numeral,
  'verb agreement': predicate(is.isFinite),
  'distant verb agreement': distantVerb,
  'predicate adjective': predicate((parse) => is.isAdjective(parse) && !is.hasArticle(parse)),
  'article on noun or adjective': adjectiveArticle,
  'article before שלי': possessedArticle,
  'impossible article': writtenArticle,
  'missing את': missingMarker,
  'surplus את': surplusMarker,
  'construct article': constructArticle,
  'construct form': constructForm,
  'verb’s preposition': preposition,
  'separate pronoun': separatePronoun,
  'sound-alike letter': misspelling(within(SOUND_ALIKE)),
  'vowel letter': misspelling(vowelSlip),
  'look-alike letter': misspelling(within(LOOK_ALIKE)),
  'swapped letters': misspelling((letter, next) => (next ? [next + letter] : []), 2),
  'final letter': finalLetter,
  'אם for עם, or back': homophone,
} satisfies Record<string, Planter>;

/** The added kind draws on the checks' own list of verbs, so it trains the judge and is not measured. */
const PRACTICE_PLANTERS = { ...PLANTERS, 'direct object': directObject };

export type ErrorKind = keyof typeof PRACTICE_PLANTERS;

export const MEASURED_KINDS = Object.keys(PLANTERS) as ErrorKind[];
export const PRACTISED_KINDS = Object.keys(PRACTICE_PLANTERS) as ErrorKind[];

/** One mistake of the kind, somewhere in the sentence, if the sentence has room for it. */
export function plant(kind: ErrorKind, bed: Bed, random: Random): Change[] | undefined {
  const isChange = (changes: Change[]) => changes.some(({ at, text }) => text !== bed.words[at].text);
  const sites = bed.words
    .map((_, at) => PRACTICE_PLANTERS[kind](bed, at).filter(isChange))
    .filter((ways) => ways.length > 0);
  return sites.length > 0 ? pick(pick(sites, random), random) : undefined;
}
