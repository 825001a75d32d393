import { quoted } from '../../text/bidi';
import { isDefinite } from '../analysis/parse';
import { swallowsArticle } from '../analysis/prefixes';
import { agrees } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import { isCopula, waitingSubject } from './clauses';
import { withArticle, withoutArticle } from './inflection';
import { isModifier } from './modifiers';
import { chainEndingAt, isGoverned, nounBefore } from './phrases';
import {
  bestAt,
  continues,
  hasArticle,
  holdsAt,
  isAdjective,
  isFinite,
  isKin,
  isNoun,
  isPossessive,
  plausibly,
  readAs,
  share,
  wordAt,
  type Test,
} from './sentence';
import { certainty, replacing, type Rule } from './suspicion';

const isAbsolute: Test = (parse) => isNoun(parse) && !parse.tag.construct;
const isAttribute: Test = (parse) => isModifier(parse) && parse.tag.pos !== 'NUM';
/** Whether the spelling shows that the noun has no article. After ב, כ and ל it does not. */
const isPlainlyIndefinite: Test = (parse) =>
  !isDefinite(parse) && !isKin(parse) && !swallowsArticle(parse.prefix.preposition);

/** Verbs whose object takes an adjective without the article: השאיר את הדלת פתוחה. */
const LEAVING_SO = ['השאיר', 'הותיר', 'החזיק', 'מצא', 'שמר'];
/** Before such an adjective, ה can mean "which is", even after an indefinite noun: ספר הכתוב באנגלית. */
const PASSIVE_PARTICIPLE = /^(..ו.|מ.ו..+|מו..+)$/;

const MATCHING_LESSON = [
  'A noun and the words that describe it are definite together: all take ה, or none does. With ה on the noun alone, the two make a sentence.',
  {
    table: [
      ['Hebrew', 'English'],
      ['בית גדול', 'a big house'],
      ['הבית הגדול', 'the big house'],
      ['הבית גדול', 'the house is big'],
    ],
  },
];

/** A noun and its adjective or demonstrative, of which only one is definite. */
export const articleAgreement: Rule = (scene, index) => {
  const { words, clauses, usage } = scene;
  if (!readAs(words[index], isAttribute)) return;
  const at = nounBefore(words, index);
  const noun =
    readAs(wordAt(words, at), isNoun) &&
    plausibly(words[at], isAbsolute)
      .toSorted((a, b) => b.prior - a.prior)
      .at(0);
  const modifier = noun?.entry && plausibly(words[index], isAttribute).find(({ tag }) => agrees(tag, noun.tag));
  if (!noun || !modifier || words[index - 1].text === 'הכי') return;
  if (modifier.prefix.and && !holdsAt(words, index - 1, isAttribute)) return;
  const surplus = hasArticle(modifier);
  const definite = isDefinite(noun) && (surplus || !!noun.tag.suffix || !swallowsArticle(noun.prefix.preposition));
  if (surplus ? !isPlainlyIndefinite(noun) : !definite) return;

  const chain = chainEndingAt(words, at);
  const start = chain[chain.length - 1];
  const { subject, predicate } = clauses[index];
  const verbFollows = holdsAt(words, index + 1, (next) => isFinite(next) && continues(next));
  // "The house is big" is a sentence, so the adjective needs no article where it can be the predicate.
  const waiting = waitingSubject(clauses[index]);
  const fitsSubject = waiting !== undefined && agrees(words[waiting].best.tag, modifier.tag);
  if (!surplus && (waiting === start || (isAdjective(modifier) && fitsSubject)) && !verbFollows) return;

  const verb = predicate === undefined ? undefined : words[predicate].best.lemma;
  if (!surplus && verb && isAdjective(modifier) && LEAVING_SO.includes(verb)) return;

  const hasComplement = holdsAt(
    words,
    index + 1,
    (next) =>
      !!next.prefix.preposition || (next.tag.pos === 'ADP' && next.lemma !== 'של') || next.tag.tense === 'infinitive',
  );
  if (surplus && hasComplement && PASSIVE_PARTICIPLE.test(modifier.lemma)) return;

  const kind = `${modifier.tag.pos} ${surplus}`;
  const modifiersAgree = at < index - 1 && hasArticle(words[index - 1].best) === surplus;
  return {
    rule: surplus ? 'bare noun' : 'bare modifier',
    first: at === index - 1 ? at : index,
    last: index,
    clues: {
      kind,
      modifier: modifier.lemma,
      noun: noun.lemma,
      isModifier: certainty(share(words[index], isAttribute)),
      isNoun: certainty(share(words[at], isNoun)),
      collocation: magnitude(usage, 'modifier', noun.lemma, modifier.lemma),
      compound: magnitude(usage, 'compound', noun.lemma, modifier.lemma),
      place: `${kind} ${subject === undefined} ${predicate === undefined} ${isGoverned(words, start)} ${verbFollows}`,
      verb,
      hasComplement,
      superlative: wordAt(words, index + 1)?.text === 'ביותר',
      before: bestAt(words, start - 1)?.host,
      subjectAgrees: `${predicate === undefined} ${subject !== undefined && agrees(words[subject].best.tag, modifier.tag)}`,
      chain: chain.length,
      distance: index - at,
      isDefinite: certainty(share(words[at], isDefinite)),
      suffix: !!noun.tag.suffix,
    },
    repairs: [
      ...replacing(index, [surplus ? withoutArticle(modifier) : withArticle(modifier)], {
        changes: `modifier ${kind}`,
        modifiersAgree,
      }),
      ...replacing(at, noun.tag.suffix ? [] : [surplus ? withArticle(noun) : withoutArticle(noun)], {
        changes: `noun ${kind}`,
        nounAfter: bestAt(words, start - 1)?.host,
        nounRole: `${subject === start} ${kind}`,
        nounWith: modifier.lemma,
        nounBefore: wordAt(words, index + 1)?.best.lemma,
        othersAgree: modifiersAgree,
      }),
    ],
    lesson: () => {
      const [definiteWord, bareWord] = (surplus ? [index, at] : [at, index]).map((i) => quoted(words[i].text));
      return {
        code: 'he.definiteness',
        message: `${definiteWord} is definite, but ${bareWord} is not.`,
        explanation: MATCHING_LESSON,
      };
    },
  };
};

/** "A friend of mine" is as usual as "my friend". */
const ONE_OF_SEVERAL = 'חבר חברה ידיד ידידה אח דוד דודה קרוב מכר שכן שכנה תמונה ציור צילום עותק'.split(' ');

/** A noun without the article before שלי and the like. */
export const possessedArticle: Rule = ({ words, usage }, index) => {
  const noun = holdsAt(words, index + 1, isPossessive) ? readAs(words[index], isAbsolute) : undefined;
  if (!noun || ONE_OF_SEVERAL.includes(noun.lemma) || !plausibly(words[index], isAbsolute).every(isPlainlyIndefinite))
    return;
  const before = bestAt(words, index - 1);
  // A predicate may be indefinite (הוא היה מורה שלי), and in היום הולדת שלי the fault lies with the first noun.
  if (before && (isCopula(before) || before.lemma === 'היה')) return;
  const isItsHead: Test = (head) => hasArticle(head) && magnitude(usage, 'compound', head.lemma, noun.lemma) > 1;
  if (wordAt(words, index - 1)?.parses.some(isItsHead)) return;
  return {
    rule: 'possessed',
    first: index,
    last: index,
    clues: {
      noun: `${noun.lemma} ${!!before?.tag.construct}`,
      isNoun: certainty(share(words[index], isNoun)),
      isDefinite: certainty(share(words[index], isDefinite)),
      before: before?.host,
      opens: !before,
    },
    repairs: replacing(index, [withArticle(noun)]),
    lesson: () => ({
      code: 'he.definiteness',
      message: `${quoted(words[index].text)} needs ה before ${quoted(words[index + 1].text)}.`,
      explanation: [
        '“My book” is a definite book, so the noun takes ה. Without it, the phrase means “a book of mine”.',
        { example: 'הספר שלי על השולחן.' },
      ],
    }),
  };
};
