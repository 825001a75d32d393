import { quoted } from '../../text/bidi';
import { isDefinite, type Parse } from '../analysis/parse';
import { changedPrefix, joined, swallowsArticle } from '../analysis/prefixes';
import { categoryOf } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import { withPronoun } from './inflection';
import { verbBefore } from './objects';
import { phraseEnd } from './phrases';
import {
  bestAt,
  continues,
  hasArticle,
  isFinite,
  isNominal,
  isNoun,
  isPersonalPronoun,
  isQuantifier,
  isVerb,
  mayBe,
  plausibly,
  readAs,
  share,
  wordAt,
  type Test,
  type Word,
} from './sentence';
import { certainty, type Change, type Rule, type Scene } from './suspicion';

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

const named = (marker: string) =>
  marker === 'את' ? `a direct object (${quoted('את')})` : quoted(marker.length > 1 ? marker : `${marker}־`);

/** How many of a verb's prepositions are offered. */
const OFFERED = 3;
/** The log count above which a noun may be what a word with a preposition really is. */
const FAMILIAR_NOUN = 1;

/** A preposition that the verb before it does not take. */
export const verbGovernment: Rule = (scene, index) => {
  const { words, usage, government } = scene;
  const complement = complementAt(words, index);
  const at = complement && verbBefore(words, index);
  if (!complement || at === undefined) return;
  const { marker, object, objectAt } = complement;
  const verb = readAs(words[at], isVerb);
  const taken = verb && government.get(verb.lemma);
  if (!taken || taken.includes(marker) || !mayBe(words[at], isVerb)) return;
  if (mayBe(words[at], (parse) => isVerb(parse) && !!government.get(parse.lemma)?.includes(marker))) return;
  // The first letter of a plain object can look like a preposition: בשר is "meat" as well as "in a minister".
  const isPlainObject: Test = (parse) =>
    isNoun(parse) && !parse.prefix.letters && !parse.tag.suffix && parse.prior > FAMILIAR_NOUN;
  if (object.prefix.preposition && taken.includes('את') && words[index].parses.some(isPlainObject)) return;

  const withVerb = (other: string) =>
    magnitude(usage, 'governs', verb.lemma, other) - magnitude(usage, 'governs', verb.lemma);
  const withObject = (other: string) =>
    magnitude(usage, 'marked', object.lemma, other) - magnitude(usage, 'marked', object.lemma);
  const later = [1, 2, 3].map((step) => complementAt(words, objectAt + step)?.marker ?? '');
  const kind = `${marker} ${categoryOf(object.tag)}`;
  const isOtherVerb: Test = (parse) => isVerb(parse) && parse.lemma !== verb.lemma;
  return {
    rule: 'government',
    first: index,
    last: objectAt,
    clues: {
      kind,
      verb: `${verb.lemma} ${marker}`,
      object: `${object.lemma} ${marker}`,
      usual: `${taken[0]} ${kind}`,
      withVerb: withVerb(marker),
      [`with ${marker}`]: withObject(marker),
      swap: `${taken.join('')} ${marker}`,
      verbUse: magnitude(usage, 'governs', verb.lemma),
      isVerb: certainty(share(words[at], isVerb)),
      isOtherVerb: certainty(share(words[at], isOtherVerb)),
      isComplement: certainty(words[index].weights[0]),
      completedLater: later.some((other) => taken.includes(other)),
      gap: at < index - 1 && words[index - 1].best.tag.pos,
      definite: `${marker} ${hasArticle(object)}`,
      relative: scene.clauses[at].antecedent !== undefined,
    },
    repairs: taken.slice(0, OFFERED).flatMap((other, choice) =>
      remarked(scene, complement, other).map((changes, rank) => ({
        changes,
        clues: {
          choice,
          rank,
          swap: `${marker} ${other}`,
          fitsVerb: withVerb(other),
          fitsObject: withObject(other),
          gives: `${other} ${categoryOf(object.tag)}`,
          length: `${other} ${changes.at(-1)?.text.includes(' ה')}`,
        },
      })),
    ),
    lesson: () => ({
      code: 'he.preposition',
      message: `${quoted(words[at].text)} takes ${taken.slice(0, OFFERED).map(named).join(' or ')}, not ${named(marker)}.`,
      explanation: [
        'Each Hebrew verb has its own preposition, which is often not the English one. Learn the two together.',
        { example: 'לעזור ל־, להשתמש ב־, לחשוב על, לפחד מ־' },
      ],
    }),
  };
};

/** A preposition with a separate pronoun: עם הוא. */
export const separatePronoun: Rule = (scene, index) => {
  const { words } = scene;
  const isBare: Test = (parse) => isPersonalPronoun(parse) && !parse.prefix.letters;
  const pronoun = readAs(wordAt(words, index + 1), isBare);
  const preposition = pronoun && readAs(words[index], ({ tag }) => tag.pos === 'ADP' && !tag.suffix);
  if (!preposition) return;
  return {
    rule: 'separate pronoun',
    first: index,
    last: index + 1,
    clues: {
      preposition: preposition.lemma,
      pronoun: pronoun.host,
      isPreposition: certainty(share(words[index], ({ tag }) => tag.pos === 'ADP')),
      verbFollows: !!readAs(wordAt(words, index + 2), isFinite),
    },
    repairs: withPronoun(scene, preposition.lemma, pronoun.tag).map((text) => ({
      changes: [
        { at: index, text: preposition.prefix.letters + text },
        { at: index + 1, text: '' },
      ],
    })),
    lesson: () => ({
      code: 'he.preposition',
      message: `${quoted(preposition.host)} and ${quoted(pronoun.host)} join into one word.`,
      explanation: [
        'After a preposition, a pronoun becomes an ending.',
        { example: 'של + אני = שלי, את + הוא = אותו, עם + היא = איתה' },
      ],
    }),
  };
};
