import { quoted } from '../../text/bidi';
import { isDefinite, type Parse } from '../analysis/parse';
import { agrees, categoryOf } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import { isAdverbial } from './clauses';
import { verbBefore } from './complements';
import { demandOf } from './controllers';
import { withArticle } from './inflection';
import { phraseEnd } from './phrases';
import {
  bestAt,
  continues,
  hasArticle,
  holdsAt,
  isDemonstrative,
  isFamiliarName,
  isKin,
  isName,
  isNoun,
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
import { certainty, replacing, type Rule } from './suspicion';

const OBJECT_LESSON = [
  'את stands before a direct object that is definite: one with ה, a name, or one with an ending such as “my”. Any other object has no את.',
  {
    table: [
      ['Hebrew', 'English'],
      ['קראתי ספר', 'I read a book'],
      ['קראתי את הספר', 'I read the book'],
      ['ראיתי את דנה', 'I saw Dana'],
    ],
  },
];

const TRANSITIVE_BINYANIM = ['PAAL', 'PIEL', 'HIFIL'];

/** את before an object that is not definite. */
export const surplusMarker: Rule = ({ words, clauses }, index) => {
  if (words[index].text !== 'את') return;
  const opensPhrase: Test = (parse) => continues(parse) && (isNoun(parse) || isQuantifier(parse));
  if (!readAs(wordAt(words, index + 1), opensPhrase)) return;
  const end = phraseEnd(words, index + 1);
  const noun = plausibly(words[end], (parse) => isNoun(parse) && continues(parse) && !parse.tag.construct).at(0);
  if (!noun?.entry || isKin(noun) || mayBe(words[end], isDefinite)) return;
  const verb = verbBefore(words, index);
  if (verb === undefined && clauses[index].predicate === undefined) return;
  const next = bestAt(words, end + 1);
  return {
    rule: 'surplus marker',
    first: index,
    last: end,
    clues: {
      afterVerb: verb !== undefined,
      opening: `${categoryOf(words[index + 1].best.tag)} ${end - index}`,
      first: words[index + 1].text,
      isIndefinite: certainty(share(words[end], (parse) => isNoun(parse) && !isDefinite(parse))),
      isConstruct: certainty(share(words[end], ({ tag }) => !!tag.construct)),
    },
    repairs: [
      ...replacing(index, [''], { changes: 'marker', markerBefore: next && `${next.prefix.article} ${next.tag.pos}` }),
      ...replacing(end, [withArticle(noun)], {
        changes: 'noun',
        nounBefore: next && `${next.prefix.article} ${next.tag.pos}`,
        of: next?.lemma === 'של',
      }),
    ],
    lesson: () => ({
      code: 'he.definiteness',
      message: `${quoted('את')} marks only a definite object, and ${quoted(words[end].text)} is not definite.`,
      explanation: OBJECT_LESSON,
    }),
  };
};

/** What looks like a definite object, but may stand without את. */
function needsNoMarker(words: readonly Word[], index: number, object: Parse): boolean {
  const next = bestAt(words, index + 1);
  if (/^הכו?ל$/.test(words[index].text)) return true;
  // A word that is also a plain noun is seldom a name: עט.
  if (isName(object) && !isFamiliarName(object)) return !!readAs(words[index], isNoun) || !object.entry;
  if (!next) return false;
  // זה can be "is" (מה שצריך לעשות זה לחכות) or "each" (אוהבים זה את זה).
  if (object.host === 'זה')
    return /^(את|לא|זה)$/.test(next.host) || next.prefix.letters === 'ש' || next.tag.tense === 'infinitive';
  // דברי is "things of" as well as "my words".
  return (
    !!object.tag.suffix && isNoun(next) && !next.prefix.letters && words[index].parses.some(({ tag }) => tag.construct)
  );
}

/** A definite object without את. */
export const missingMarker: Rule = ({ words, clauses, usage, government }, index) => {
  const opensPhrase: Test = (parse) =>
    continues(parse) &&
    (isNoun(parse) || isName(parse) || isQuantifier(parse) || isDemonstrative(parse) || parse.lemma === 'כול');
  const object = opensPhrase(words[index].best) ? words[index].best : readAs(words[index], opensPhrase);
  const at = object && verbBefore(words, index);
  if (!object || at === undefined) return;
  const end = phraseEnd(words, index);
  const isMarked: Test = (parse) =>
    continues(parse) && (isDefinite(parse) || parse.host === 'זה' || parse.lemma === 'כול');
  if (isAdverbial(words, end) || needsNoMarker(words, index, object)) return;
  const verb = readAs(words[at], isVerb);
  if (!verb?.tag.binyan || !(isMarked(words[end].best) || readAs(words[end], isMarked))) return;
  // A name that is given takes none: קוראים לה דנה.
  if (verb.lemma === 'קרא' && words[index - 1].best.lemma === 'ל' && isName(object)) return;
  // The last noun of a familiar phrase is no name, even if one is spelled so: ארוחת ערב.
  const isCommonPhrase: Test = (last) =>
    isNoun(last) && !isDefinite(last) && magnitude(usage, 'compound', words[end - 1].best.lemma, last.lemma) > 0;
  if (end > index && readAs(words[end], isCommonPhrase)) return;
  const transitivity = magnitude(usage, 'governs', verb.lemma, 'את');
  const takesObject = government.get(verb.lemma)?.markers.includes('את');
  if (!takesObject && transitivity === 0 && (takesObject === false || !TRANSITIVE_BINYANIM.includes(verb.tag.binyan)))
    return;

  const { subject } = clauses[at];
  const hasSubject = subject !== undefined && agrees(words[subject].best.tag, verb.tag) && words[subject].best.tag.pos;
  const couldBeSubject = verb.tag.tense !== 'infinitive' && agrees(demandOf(object), verb.tag);
  // The subject can follow a verb that has none before it: איפה עצר האוטו? מה עושה הילד?
  const { antecedent, predicate } = clauses[at];
  const lacksSubject = subject === undefined ? antecedent === undefined : words[subject].best.lemma === 'מה';
  if (couldBeSubject && lacksSubject && predicate === undefined && verb.tag.tense !== 'future') return;
  const markerFollows = words.slice(end + 1, end + 4).some(({ best }) => best.lemma === 'את');
  return {
    rule: 'missing marker',
    first: index,
    last: end,
    clues: {
      subject: `${hasSubject} ${couldBeSubject}`,
      tense: `${verb.tag.tense} ${couldBeSubject}`,
      person: `${verb.tag.person} ${hasSubject} ${takesObject}`,
      clearObject: `${!!hasSubject || !couldBeSubject} ${takesObject} ${object.tag.pos} ${hasArticle(words[end].best)}`,
      verb: verb.lemma,
      binyan: verb.tag.binyan,
      takesObject,
      clear: `${takesObject} ${!!hasSubject || !couldBeSubject} ${at === index - 1}`,
      transitivity: transitivity - magnitude(usage, 'governs', verb.lemma),
      object: words[index].text,
      kind: `${categoryOf(object.tag)} ${categoryOf(words[end].best.tag)} ${!!object.entry}`,
      couldBeSubject,
      familiarName: isFamiliarName(object),
      sure: `${government.get(verb.lemma)?.isListed} ${takesObject} ${hasSubject === 'PRON' || (verb.tag.person ?? 3) < 3}`,
      marked: magnitude(usage, 'pair', 'את', words[index].text) - magnitude(usage, 'word', words[index].text),
      isVerb: certainty(share(words[at], isVerb)),
      isObject: certainty(share(words[index], opensPhrase)),
      isDefinite: certainty(share(words[end], isMarked)),
      gap: at < index - 1 && words[index - 1].best.lemma,
      verbAndGap: at < index - 1 && verb.lemma,
      markerFollows,
      following: `${object.tag.pos} ${bestAt(words, end + 1)?.tag.tense ?? bestAt(words, end + 1)?.tag.pos}`,
      asObject: magnitude(usage, 'marked', object.lemma, 'את') - magnitude(usage, 'marked', object.lemma),
      listed: `${government.get(verb.lemma)?.markers.join('')} ${couldBeSubject && !hasSubject}`,
      verbFollows: holdsAt(words, end + 1, (next) => isVerb(next) && continues(next)),
      relative: `${clauses[at].antecedent !== undefined} ${couldBeSubject}`,
    },
    repairs: replacing(index, [`את ${words[index].text}`]),
    lesson: () => ({
      code: 'he.definiteness',
      message: `The object of ${quoted(words[at].text)} is definite, so it needs ${quoted('את')}.`,
      explanation: OBJECT_LESSON,
    }),
  };
};
