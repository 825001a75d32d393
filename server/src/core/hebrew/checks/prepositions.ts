import { quoted } from '../../text/bidi';
import { categoryOf } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import { complementAt, remarked, verbBefore, type Complement } from './complements';
import { withPronoun } from './inflection';
import {
  hasArticle,
  holdsAt,
  isFinite,
  isNoun,
  isPersonalPronoun,
  isVerb,
  mayBe,
  readAs,
  share,
  wordAt,
  type Test,
  type Word,
} from './sentence';
import { certainty, type Frame, type Rule } from './suspicion';

const named = (marker: string) =>
  marker === 'את' ? `a direct object (${quoted('את')})` : quoted(marker.length > 1 ? marker : `${marker}־`);

/** How many of a verb's prepositions are offered. */
const OFFERED = 3;
/** The log count above which a noun may be what a word with a preposition really is. */
const FAMILIAR_NOUN = 1;

/** Whether what looks like a wrong complement of the verb at `verbAt` can be something else. */
function hasOtherSense(words: readonly Word[], verbAt: number, complement: Complement, frame: Frame): boolean {
  const { marker, at, object, objectAt } = complement;
  const compares = words.slice(Math.max(0, verbAt - 1), at).some(({ text }) => text === 'יותר' || text === 'פחות');
  if (marker === 'מ' && (compares || object.tag.pos === 'NUM')) return true;
  if (marker === 'ל' && readAs(words[at], ({ tag }) => tag.tense === 'infinitive')) return true;
  if (!frame.markers.includes('את')) return false;
  // Much can be done for someone: הכנתי לו כריך.
  const objectFollows = holdsAt(words, objectAt + 1, (next) => isNoun(next) && !next.prefix.letters);
  if (marker === 'ל' && (!frame.isListed || objectFollows)) return true;
  // The first letter of a plain object can look like a preposition: בשר is "meat" as well as "in a minister".
  const isPlainObject: Test = (parse) =>
    isNoun(parse) && !parse.prefix.letters && !parse.tag.suffix && parse.prior > FAMILIAR_NOUN;
  return !!object.prefix.preposition && words[at].parses.some(isPlainObject);
}

/** A preposition that the verb before it does not take. */
export const verbGovernment: Rule = (scene, index) => {
  const { words, usage, government } = scene;
  const at = verbBefore(words, index);
  const complement = at === undefined ? undefined : complementAt(words, index);
  if (!complement || at === undefined) return;
  const { marker, object, objectAt } = complement;
  const verb = readAs(words[at], isVerb);
  const frame = verb && government.get(verb.lemma);
  if (!frame || frame.markers.includes(marker) || !mayBe(words[at], isVerb)) return;
  const { markers: taken, isListed } = frame;
  if (hasOtherSense(words, at, complement, frame)) return;
  if (mayBe(words[at], (parse) => isVerb(parse) && !!government.get(parse.lemma)?.markers.includes(marker))) return;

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
      listed: `${isListed} ${kind}`,
      listedSwap: `${isListed} ${taken[0]} ${marker}`,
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
