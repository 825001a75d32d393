import type { Parse } from '../analysis/parse';
import { agrees, isPlural, numberClashes } from '../lexicon/tag';
import type { Agreement } from '../reading';
import { isCopula, mainSubject, type Clause } from './clauses';
import { isGoverned } from './phrases';
import {
  bestAt,
  continues,
  holdsAt,
  isAdjective,
  isFinite,
  isName,
  isNominal,
  isNoun,
  mayBe,
  readAs,
  wordAt,
  type Test,
  type Word,
} from './sentence';
import type { Scene } from './suspicion';

/** The word that a predicate must agree with, and how the two are related. */
export interface Controller {
  readonly at: number;
  readonly relation: 'subject' | 'joint' | 'relative' | 'conjoined' | 'copula' | 'inverted';
}

export function controllerOf(words: readonly Word[], clause: Clause, parse: Parse): Controller | undefined {
  const { subject, predicate, antecedent, joint } = clause;
  if (predicate !== undefined) {
    if (parse.prefix.and) return { at: predicate, relation: 'conjoined' };
    const linked = isCopula(words[predicate].best) || isCopula(parse);
    return linked && !clause.hasObject ? { at: predicate, relation: 'copula' } : undefined;
  }
  if (parse.prefix.and) return undefined;
  if (subject !== undefined) return { at: subject, relation: joint ? 'joint' : 'subject' };
  return antecedent === undefined ? undefined : { at: antecedent, relation: 'relative' };
}

/** What a subject asks of its predicate. A name is singular, and of either gender unless it is a listed one. */
export const demandOf = (parse: Parse): Agreement => ({
  person: parse.tag.person ?? (isNominal(parse) ? 3 : undefined),
  gender: parse.tag.gender,
  number: parse.tag.number ?? (isName(parse) ? 'singular' : undefined),
});

const isSpeakerOrHearer = ({ person }: Agreement) => person === 1 || person === 2;
const isDative: Test = ({ lemma, tag }) => lemma === 'ל' && !!tag.suffix;

/**
 * Whether a verb after "and" may have another subject than the `earlier` verb has. Hebrew need not write one:
 * the first and second person show it in the verb (הלכתי לים ואכלנו), and "they" and "it" can be impersonal
 * (הזמנתי פיצה והביאו אותה, היא חזרה והיה חושך). A subject can also follow: היא רצה וכאבו לה הרגליים.
 */
function mayChangeSubject(words: readonly Word[], index: number, earlier: Agreement): boolean {
  const hasDative = holdsAt(words, index + 1, isDative);
  const next = bestAt(words, index + (hasDative ? 2 : 1));
  const describesEarlier = next && isAdjective(next) && agrees(next.tag, earlier) && !hasDative;
  return mayBe(words[index], (verb) => {
    const { tag, lemma } = verb;
    if (!isFinite(verb) || !tag.number) return false;
    if (isSpeakerOrHearer(tag)) return tag.person !== earlier.person || numberClashes(tag, earlier);
    if (lemma === 'היה') return !describesEarlier || agrees(next.tag, tag);
    if (isPlural(tag) && tag.gender !== 'feminine' && (hasDative || isSpeakerOrHearer(earlier))) return true;
    return hasDative && !!next && isNoun(next) && continues(next) && agrees(next.tag, tag);
  });
}

/**
 * Whether the verb of a relative clause may have another subject than the noun before it: the speaker (הספר שקראתי),
 * one that follows (הספרים שקנה סבי), that of the main clause (היא אוהבת את הספר שקנתה), or "they" (הספר שקוראים).
 */
function hasOwnSubject({ words, clauses, government }: Scene, index: number, { tag, lemma }: Parse): boolean {
  if (isSpeakerOrHearer(tag)) return true;
  const isItsSubject: Test = (parse) => isNominal(parse) && continues(parse) && agrees(demandOf(parse), tag);
  const outer = clauses[index].outer?.subject;
  if (tag.tense !== 'present' && outer !== undefined && isItsSubject(words[outer].best)) return true;
  if (holdsAt(words, index + 1, isItsSubject) && !isGoverned(words, index + 1)) return true;
  const lacksObject = government.get(lemma)?.markers[0] === 'את' && bestAt(words, index + 1)?.lemma !== 'את';
  return isPlural(tag) && tag.gender !== 'feminine' && lacksObject;
}

/** Whether the sentence can be read so that the predicate at `index` need not meet the controller's demand. */
export function isFreeOf(
  scene: Scene,
  index: number,
  parse: Parse,
  controller: Controller,
  demand: Agreement,
): boolean {
  const { words } = scene;
  const { at, relation } = controller;
  if (relation === 'conjoined') return mayChangeSubject(words, index, demand);
  if (relation === 'relative') return hasOwnSubject(scene, index, parse);
  if (relation !== 'subject') return false;
  // The verb of a relative clause can pass for a noun or an adjective, and then this is the main one.
  const main = mainSubject(scene.clauses[index]);
  const hasVerb = words.slice(at + 1, index).some((word) => readAs(word, isFinite));
  if (main !== undefined && hasVerb && agrees(demandOf(words[main].best), parse.tag)) return true;
  // In מספר התלמידים גדל, what looks like a quantifier is the subject.
  const isHead: Test = (head) => isNoun(head) && !!head.tag.construct && agrees(head.tag, parse.tag);
  if (holdsAt(words, at - 1, ({ tag }) => tag.pos === 'DET') && readAs(wordAt(words, at - 1), isHead)) return true;
  // A noun can be the predicate too: הוא נוכל. After זה, it need not even agree.
  const anyFits = words[at].best.host === 'זה';
  return mayBe(words[index], (noun) => isNoun(noun) && !!noun.entry && (anyFits || agrees(noun.tag, demand)));
}
