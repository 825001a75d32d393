import { isDefinite, type Parse } from '../analysis/parse';
import { mapped } from '../arrays';
import { chainEndingAt, isGoverned, nounBefore } from './phrases';
import {
  hasArticle,
  holdsAt,
  isAdjective,
  isDemonstrative,
  isFinite,
  isNominal,
  isNoun,
  isPersonalPronoun,
  readAs,
  wordAt,
  type Word,
} from './sentence';

/** What has been read of a clause so far. The numbers are positions in the sentence. */
export interface Clause {
  readonly subject?: number;
  /** Set where the subject is several nouns joined by "and". */
  readonly joint: boolean;
  /** The last finite verb, or an adjective that stands as the predicate. */
  readonly predicate?: number;
  /** Set once a noun phrase without a preposition, or with את, has followed the predicate. */
  readonly hasObject: boolean;
  /** The noun that this relative clause describes. */
  readonly antecedent?: number;
  /** The clause that this one interrupts. */
  readonly outer?: Clause;
}

const NEW_CLAUSE: Clause = {
  subject: undefined,
  joint: false,
  predicate: undefined,
  hasObject: false,
  antecedent: undefined,
  outer: undefined,
};

/** Spelled out, as spreading gives the engine objects of many shapes, which slow down every rule. */
const updated = (clause: Clause, changes: Partial<Clause>): Clause => ({
  subject: changes.subject ?? clause.subject,
  joint: changes.joint ?? clause.joint,
  predicate: changes.predicate ?? clause.predicate,
  hasObject: changes.hasObject ?? clause.hasObject,
  antecedent: changes.antecedent ?? clause.antecedent,
  outer: changes.outer ?? clause.outer,
});

const COPULAS = ['היה', 'אינו', 'נהיה', 'נשאר', 'נראה', 'נעשה'];

/** A verb that another predicate can follow, in agreement with it: הייתה עייפה. */
export const isCopula = (parse: Parse): boolean => isFinite(parse) && COPULAS.includes(parse.lemma);

/** The subject of the clause that this one interrupts, if it still waits for its predicate. */
export const mainSubject = ({ outer }: Clause): number | undefined =>
  outer?.predicate === undefined ? outer?.subject : undefined;

/** The subject that the next predicate would tell about. */
export const waitingSubject = (clause: Clause): number | undefined =>
  clause.predicate === undefined ? clause.subject : mainSubject(clause);

/** את is "you" where it opens a clause and no object can follow. */
function isYou(words: readonly Word[], index: number, clause: Clause): boolean {
  if (clause.predicate !== undefined || !readAs(words[index], ({ host }) => host === 'את')) return false;
  const next = wordAt(words, index + 1);
  if (clause.subject !== undefined && !isPersonalPronoun(words[index].best)) return false;
  return !!readAs(
    next,
    (parse) =>
      (isFinite(parse) || isAdjective(parse) || parse.tag.pos === 'ADV' || parse.prefix.and) && !hasArticle(parse),
  );
}

const ADVERBIAL_HEADS = new Set('זמן יום שנה פעם ערב בוקר לילה שבוע רגע חודש שעה כך'.split(' '));
const QUESTION_WORDS = new Set('מה מי למה מדוע איך כיצד איפה היכן לאן מתי כמה האם'.split(' '));

/** An adverbial that looks like a subject: כל יום, כמה זמן, כל כך, זה עתה. */
export const isAdverbial = (words: readonly Word[], index: number): boolean =>
  (ADVERBIAL_HEADS.has(words[index].best.lemma) && holdsAt(words, index - 1, ({ tag }) => tag.pos === 'DET')) ||
  (words[index].best.host === 'זה' && wordAt(words, index + 1)?.text === 'עתה');

/** The clause that a word belongs to, given the clause of the word before it. */
function entered(words: readonly Word[], index: number, clause: Clause): Clause {
  const { text, best } = words[index];
  const { prefix, tag } = best;
  if ((tag.pos === 'PUNCT' && text !== '-') || tag.pos === 'CCONJ' || tag.pos === 'X') return NEW_CLAUSE;
  if (prefix.subordinator || prefix.article === 'relative' || tag.pos === 'SCONJ') {
    const noun = nounBefore(words, index);
    const relative = !prefix.and && (prefix.subordinator === 'ש' || hasArticle(best) || text === 'אשר');
    return updated(NEW_CLAUSE, {
      outer: clause,
      antecedent: relative && holdsAt(words, noun, isNoun) ? chainEndingAt(words, noun).at(-1) : undefined,
    });
  }
  if (clause.predicate === undefined) return clause;
  // A question inside the sentence: לא הבנתי מה הוא רוצה.
  if (isPersonalPronoun(best) && QUESTION_WORDS.has(words[index - 1].best.host)) return NEW_CLAUSE;
  if (prefix.and) return isNominal(best) && !prefix.preposition ? NEW_CLAUSE : clause;
  if (!clause.outer || isCopula(words[clause.predicate].best)) return clause;
  const isWaiting = clause.antecedent !== undefined && waitingSubject(clause) !== undefined;
  // The main clause goes on with a verb, or with an adjective that no indefinite noun can claim.
  const before = words[index - 1].best;
  const isOuterPredicate = isAdjective(best) && !prefix.letters && (isFinite(before) || isDefinite(before));
  const resumes = isFinite(best) ? !isCopula(best) || isWaiting : isOuterPredicate && isWaiting;
  return resumes ? clause.outer : clause;
}

function extended(words: readonly Word[], index: number, clause: Clause): Clause {
  const { best } = words[index];
  if (isYou(words, index, clause)) return updated(clause, { subject: index });
  if (isFinite(best)) return updated(clause, { predicate: index, hasObject: false });
  if (clause.predicate !== undefined) {
    const isObject = (best.tag.pos === 'ADP' && best.lemma === 'את') || (isNominal(best) && !isGoverned(words, index));
    return isObject ? updated(clause, { hasObject: true }) : clause;
  }
  if (isAdjective(best) && !hasArticle(best) && !best.prefix.preposition && clause.subject !== undefined) {
    const noun = words[nounBefore(words, index)].best;
    return isNoun(noun) && !hasArticle(noun) && !noun.tag.suffix ? clause : updated(clause, { predicate: index });
  }
  if (!isNominal(best) || isGoverned(words, index) || (hasArticle(best) && !isNoun(best))) return clause;
  if (isAdverbial(words, index)) return clause;
  if (clause.subject === undefined) return updated(clause, { subject: index });
  if (best.prefix.and) return updated(clause, { joint: true });
  const subject = words[clause.subject].best;
  if (isPersonalPronoun(best) || (subject.tag.pos === 'PRON' && !subject.tag.person))
    return updated(clause, { subject: index, joint: false });
  return isPersonalPronoun(subject) || isDemonstrative(subject) ? updated(clause, { predicate: index }) : clause;
}

/** For each word, its clause as it stands just before the word. A shallow reading, from left to right. */
export function clausesOf(words: readonly Word[]): Clause[] {
  let clause: Clause = NEW_CLAUSE;
  return mapped(words, (_, index) => {
    const before = entered(words, index, clause);
    clause = extended(words, index, before);
    return before;
  });
}
