import { combine, hashText } from '../../learning/hash';
import type { Candidate } from '../../learning/ranker';
import { agreementCode, categoryOf, genderClashes, numberClashes, personClashes, tagCode } from '../lexicon/tag';
import { magnitude, type Usage } from '../lexicon/usage';
import { isDefinite, type Parse } from './parse';

/** A parse with the hashes that its features are made of, which are worked out once for each distinct word. */
export interface Option {
  readonly parse: Parse;
  readonly word: number;
  readonly lemma: number;
  readonly category: number;
  /** What the word shows to the one before it: its particles and category. */
  readonly front: number;
  /** What the word shows to the one after it: its category and definiteness. */
  readonly back: number;
  /** The first particle, or else the part of speech. */
  readonly opening: number;
  /** The features that hold in any context. */
  readonly own: readonly number[];
}

/** Features of different templates never collide by design, as each starts from its template's number. */
const numbered = (values: number[], first: number) => values.map((value, i) => combine(first + i, value));

export function optionsOf(token: string, parses: readonly Parse[], usage: Usage): Option[] {
  const word = hashText(token);
  return parses.map((parse) => {
    const { prefix, tag, entry, host } = parse;
    const category = hashText(categoryOf(tag));
    const lemma = hashText(parse.lemma + tag.pos);
    const front = combine(category, prefix.id);
    const source = !entry ? 0 : entry.form === host ? 1 : 2;
    const lag = Math.round(parses[0].prior - parse.prior);
    const own = [
      category,
      front,
      lemma,
      lag,
      combine(word, front),
      combine(word, hashText(tagCode(tag))),
      combine(lemma, category),
      combine(lemma, hashText(prefix.preposition + prefix.article)),
      combine(category, hashText(agreementCode(tag) + (tag.binyan ?? ''))),
      combine(combine(source, category), Math.round(parse.prior / 2)),
      combine(category, hashText(categoryOf(parses[0].tag))),
    ];
    if (!entry && parses.length > 1) {
      const [bare, withArticle] = [host, 'ה' + host].map((form) => Math.min(3, magnitude(usage, 'word', form)));
      own.push(
        combine(category, hashText(host.slice(-2))),
        combine(category, withArticle),
        combine(Math.sign(prefix.id), bare),
        combine(Math.sign(prefix.id), host.length),
        combine(prefix.id, hashText(host[0])),
      );
    }
    return {
      parse,
      word,
      lemma,
      category,
      front,
      back: combine(category, Number(isDefinite(parse))),
      opening: hashText(prefix.particles.at(0)?.form ?? (tag.pos === 'PUNCT' ? token : tag.pos)),
      own: numbered(own, 0),
    };
  });
}

/** In which ways two words fail to match. */
const clashes = ({ parse: a }: Option, { parse: b }: Option) =>
  Number(genderClashes(a.tag, b.tag)) +
  2 * Number(numberClashes(a.tag, b.tag)) +
  4 * Number(personClashes(a.tag, b.tag));

/** What surrounds a word: the readings chosen before it, and the likeliest readings after it. */
export interface Context {
  readonly twoBefore: Option;
  readonly before: Option;
  readonly after: Option;
  readonly twoAfter: Option;
  /** The last noun or pronoun that could be a subject. */
  readonly subject: Option;
  readonly clauseHasVerb: boolean;
}

const FIRST_CONTEXT_TEMPLATE = 100;

export function candidateIn(context: Context, option: Option): Candidate {
  const { twoBefore, before, after, twoAfter, subject, clauseHasVerb } = context;
  const { category, front, back, lemma } = option;
  const bare = combine(back, Number(option.parse.prefix.preposition !== ''));
  const features = [
    combine(before.back, front),
    combine(before.category, option.opening),
    combine(before.word, category),
    combine(before.lemma, bare),
    combine(before.category, lemma),
    combine(combine(twoBefore.category, before.category), category),
    combine(combine(before.back, front), clashes(before, option)),
    combine(combine(before.category, category), Math.sign(clashes(before, option))),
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
  ];
  return { features: numbered(features, FIRST_CONTEXT_TEMPLATE).concat(option.own), base: option.parse.prior };
}
