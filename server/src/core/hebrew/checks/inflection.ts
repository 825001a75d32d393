import type { Parse } from '../analysis/parse';
import { changedPrefix, joined } from '../analysis/prefixes';
import { agreementCode, agrees, isPlural, type Tag } from '../lexicon/tag';
import type { Agreement } from '../reading';
import type { Scene } from './suspicion';

/** The word in each form of its lexeme that is wanted, with its particles: the commonest spelling of each. */
export function inflected(
  { parser }: Pick<Scene, 'parser'>,
  { entry, prefix }: Parse,
  isWanted: (tag: Tag) => boolean,
): string[] {
  const forms = (entry ? parser.lexicon.paradigm(entry) : []).filter(({ tag }) => isWanted(tag));
  const commonest = forms.sort((a, b) => b.logCount - a.logCount);
  const firstOfCell = commonest.filter(({ tag }, i) => commonest.findIndex((other) => other.tag === tag) === i);
  return [...new Set(firstOfCell.map(({ form }) => joined(prefix, form)))];
}

const sameState = (a: Tag, b: Tag) =>
  a.tense === b.tense && a.construct === b.construct && agreementCode(a.suffix ?? {}) === agreementCode(b.suffix ?? {});

/** The word made to agree with `head`. What the head leaves open stays as it was, where the word allows. */
export function agreeing(scene: Pick<Scene, 'parser'>, parse: Parse, head: Agreement): string[] {
  const fitting = (wanted: Agreement) =>
    inflected(scene, parse, (tag) => sameState(tag, parse.tag) && agrees(tag, wanted));
  const open = head.gender === undefined || head.gender === 'common';
  const texts = new Set([...(open ? fitting({ ...head, gender: parse.tag.gender }) : []), ...fitting(head)]);
  texts.delete(joined(parse.prefix, parse.host));
  return [...texts];
}

/** The word as it is written with the article. */
export const withArticle = ({ prefix, host }: Parse): string =>
  joined(changedPrefix(prefix, { article: 'definite' }), host);

export const withoutArticle = ({ prefix, host }: Parse): string =>
  joined(changedPrefix(prefix, { article: 'none' }), host);

/** The forms of a preposition with a pronoun: אותו for את and הוא. */
export function withPronoun({ parser }: Pick<Scene, 'parser'>, preposition: string, pronoun: Agreement): string[] {
  const entries = parser.lexicon
    .find(preposition)
    .filter(({ tag, lemma }) => tag.pos === 'ADP' && lemma === preposition);
  const forms = entries.flatMap((entry) => parser.lexicon.paradigm(entry));
  const fitting = forms.filter(({ tag }) => tag.suffix && agrees(tag.suffix, pronoun));
  return fitting
    .sort((a, b) => b.logCount - a.logCount)
    .map(({ form }) => form)
    .slice(0, 1);
}

const PERSONS = { 1: 'first person', 2: 'second person', 3: 'third person' };

/** Gender and number in words, with the person if it is the first or second. */
export function described(word: Agreement, { withPerson } = { withPerson: false }): string {
  const person = word.person && (withPerson || word.person < 3) && PERSONS[word.person];
  const number = word.number && (isPlural(word) ? 'plural' : 'singular');
  return [person, word.gender !== 'common' && word.gender, number].filter(Boolean).join(' ');
}
