import { combine } from '../../learning/hash';
import { genderClashes, numberClashes, personClashes } from '../lexicon/tag';
import { magnitude, type Usage } from '../lexicon/usage';
import type { Context } from './context';
import { numbered, type Option } from './option';

/** In which ways two words fail to match. */
const clashes = ({ parse: a }: Option, { parse: b }: Option) =>
  Number(genderClashes(a.tag, b.tag)) +
  2 * Number(numberClashes(a.tag, b.tag)) +
  4 * Number(personClashes(a.tag, b.tag));

const FIRST_CONTEXT_TEMPLATE = 100;

const FAMILIAR_PHRASE = 4;

/** How familiar two readings are as a construct phrase or as a noun with its adjective, or -1 if they are neither. */
function familiarity(usage: Usage, { parse: first }: Option, { parse: second }: Option): number {
  const { pos } = second.tag;
  if (first.tag.pos !== 'NOUN' || (second.prefix.letters !== '' && second.prefix.letters !== 'ה')) return -1;
  if (first.tag.construct ? pos !== 'NOUN' && pos !== 'PROPN' : pos !== 'ADJ') return -1;
  const relation = first.tag.construct ? 'compound' : 'modifier';
  return Math.min(FAMILIAR_PHRASE, magnitude(usage, relation, first.lemma, second.lemma));
}

/** `support` is what the Markov model makes of the reading. */
export function featuresIn(context: Context, option: Option, support: number): number[] {
  const { twoBefore, before, after, twoAfter, subject, clauseHasVerb, usage } = context;
  const { category, front, back, lemma } = option;
  const bare = combine(back, Number(option.parse.prefix.preposition !== ''));
  const clash = clashes(before, option);
  const features = [
    combine(before.back, front),
    combine(before.category, option.opening),
    combine(before.word, category),
    combine(before.lemma, bare),
    combine(before.category, lemma),
    combine(combine(twoBefore.category, before.category), category),
    combine(combine(before.back, front), clash),
    combine(combine(before.category, category), Math.sign(clash)),
    combine(after.front, back),
    combine(after.opening, category),
    combine(after.opening, bare),
    combine(after.word, back),
    combine(after.opening, lemma),
    combine(after.category, lemma),
    combine(combine(after.opening, twoAfter.opening), category),
    combine(combine(after.front, back), Math.sign(clashes(option, after))),
    combine(combine(before.category, after.opening), category),
    combine(combine(subject.category, category), clashes(subject, option)),
    combine(Number(clauseHasVerb), front),
    Math.round(support),
    familiarity(usage, before, option),
    familiarity(usage, option, after),
  ];
  return numbered(features, FIRST_CONTEXT_TEMPLATE);
}
