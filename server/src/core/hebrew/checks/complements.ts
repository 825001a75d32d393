import { isDefinite, type Parse } from '../analysis/parse';
import { changedPrefix, joined, swallowsArticle } from '../analysis/prefixes';
import { withPronoun } from './inflection';
import { phraseEnd } from './phrases';
import {
  bestAt,
  continues,
  isNominal,
  isQuantifier,
  isVerb,
  plausibly,
  readAs,
  wordAt,
  type Test,
  type Word,
} from './sentence';
import type { Change, Scene } from './suspicion';

/** The prepositions that verbs choose among, or that learners take over from English. את marks a direct object. */
export const MARKERS = ['את', 'ל', 'ב', 'על', 'עם', 'אל', 'מ', 'בשביל', 'של'];

/** A phrase that may complete a verb. */
export interface Complement {
  readonly marker: string;
  /** Where the phrase starts, and its reading there. */
  readonly at: number;
  readonly opening: Parse;
  /** The word after the marker, and where it stands. It is the marker's own word for בבית and for לו. */
  readonly objectAt: number;
  readonly object: Parse;
}

const isObject: Test = (parse) => isNominal(parse) || isQuantifier(parse);

export function complementAt(words: readonly Word[], at: number): Complement | undefined {
  const word = wordAt(words, at);
  const opening =
    word && word.best.tag.pos === 'PRON'
      ? (readAs(word, ({ tag }) => tag.pos === 'ADP' && !!tag.suffix) ?? word.best)
      : word?.best;
  if (!opening || opening.prefix.and || opening.prefix.subordinator) return;
  if (opening.prefix.preposition) {
    return isObject(opening) && MARKERS.includes(opening.prefix.preposition)
      ? { marker: opening.prefix.preposition, at, opening, objectAt: at, object: opening }
      : undefined;
  }
  const marker = opening.lemma;
  if (opening.tag.pos !== 'ADP' || !MARKERS.includes(marker)) return;
  if (opening.tag.suffix) return { marker, at, opening, objectAt: at, object: opening };
  const object = bestAt(words, at + 1);
  return object && isObject(object) && continues(object)
    ? { marker, at, opening, objectAt: at + 1, object }
    : undefined;
}

/** The complement with another marker, in each way that its spelling allows it to be meant. */
export function remarked(
  scene: Pick<Scene, 'words' | 'parser'>,
  { at, objectAt, object }: Complement,
  marker: string,
): Change[][] {
  if (object.tag.pos === 'ADP')
    return withPronoun(scene, marker, object.tag.suffix ?? {}).map((text) => [{ at, text }]);
  const sameWord: Test = ({ host, prefix }) => host === object.host && prefix.preposition === object.prefix.preposition;
  const meanings = swallowsArticle(object.prefix.preposition) ? plausibly(scene.words[objectAt], sameWord) : [object];
  const texts = meanings.map((meaning) => {
    const phrase = (preposition: string) => joined(changedPrefix(meaning.prefix, { preposition }), meaning.host);
    if (marker.length === 1) return phrase(marker);
    const last =
      meaning.tag.construct || isQuantifier(meaning) ? scene.words[phraseEnd(scene.words, objectAt)].best : meaning;
    return marker === 'את' && !isDefinite(last) && last.tag.pos !== 'PRON' ? phrase('') : `${marker} ${phrase('')}`;
  });
  return [...new Set(texts)].map((text) => [...(objectAt > at ? [{ at, text: '' }] : []), { at: objectAt, text }]);
}

/** How many adverbs and pronouns may stand between a verb and its object. */
const LONGEST_GAP = 2;

/** The verb that a complement at `index` would belong to. */
export function verbBefore(words: readonly Word[], index: number): number | undefined {
  const isAside: Test = (parse) =>
    continues(parse) &&
    (parse.tag.pos === 'ADV' || (parse.tag.pos === 'ADP' && !!parse.tag.suffix && parse.lemma !== 'את'));
  for (let at = index - 1; at >= Math.max(0, index - 1 - LONGEST_GAP); at--) {
    if (readAs(words[at], isVerb)) return at;
    if (!isAside(words[at].best)) break;
  }
  return undefined;
}
