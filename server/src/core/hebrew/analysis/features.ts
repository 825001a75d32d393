import { combine, hashText } from '../../learning/hash';
import { score, type Ranker } from '../../learning/ranker';
import {
  agreementCode,
  categoryOf,
  genderClashes,
  numberClashes,
  personClashes,
  tagCode,
  type Tag,
} from '../lexicon/tag';
import { magnitude, type Usage } from '../lexicon/usage';
import { memoised } from '../../caching';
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
  /** Roughly how likely the word is, out of context, to be a finite verb and to be definite. */
  readonly verbal: number;
  readonly definite: number;
  /** The features that hold in any context. */
  readonly own: readonly number[];
  /** The prior, plus the weights of those features. */
  readonly ownScore: number;
}

/** Features of different templates never collide by design, as each starts from its template's number. */
function numbered(values: number[], first: number): number[] {
  for (let i = 0; i < values.length; i++) values[i] = combine(first + i, values[i]);
  return values;
}

const tagHashes = memoised((tag: Tag) => ({
  category: hashText(categoryOf(tag)),
  whole: hashText(tagCode(tag)),
  inflection: hashText(agreementCode(tag) + (tag.binyan ?? '')),
}));

export function optionsOf(
  token: string,
  parses: readonly Parse[],
  shares: readonly number[],
  usage: Usage,
  ranker: Ranker,
): Option[] {
  const word = hashText(token);
  const thirds = (test: (parse: Parse) => boolean) =>
    Math.round(3 * shares.reduce((total, share, i) => (test(parses[i]) ? total + share : total), 0));
  const verbal = thirds(({ tag, prefix }) => tag.tense !== undefined && tag.tense !== 'infinitive' && !prefix.letters);
  const definite = thirds((parse) => isDefinite(parse) && !parse.prefix.preposition);
  return parses.map((parse) => {
    const { prefix, tag, entry, host } = parse;
    const { category, whole, inflection } = tagHashes(tag);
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
      combine(word, whole),
      combine(lemma, category),
      combine(lemma, hashText(prefix.preposition + prefix.article)),
      combine(category, inflection),
      combine(combine(source, category), Math.round(parse.prior / 2)),
      combine(category, tagHashes(parses[0].tag).category),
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
      verbal,
      definite,
      own: numbered(own, 0),
      ownScore: score(ranker, { features: own, base: parse.prior }),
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

export function featuresIn(context: Context, option: Option): number[] {
  const { twoBefore, before, after, twoAfter, subject, clauseHasVerb } = context;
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
    combine(after.verbal, category),
    combine(after.definite, category),
  ];
  return numbered(features, FIRST_CONTEXT_TEMPLATE);
}
