import { memoised } from '../../caching';
import { combine, hashText } from '../../learning/hash';
import { score, type Ranker } from '../../learning/ranker';
import { agreementCode, categoryOf, tagCode, type Tag } from '../lexicon/tag';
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
  /** How far its prior is behind that of the word's likeliest reading, and the category of that one. */
  readonly lag: number;
  readonly usual: number;
  /** The prior, plus the weights of its {@link ownFeatures}. */
  readonly ownScore: number;
}

/** Features of different templates never collide by design, as each starts from its template's number. */
export function numbered(values: number[], first: number): number[] {
  for (let i = 0; i < values.length; i++) values[i] = combine(first + i, values[i]);
  return values;
}

const tagHashes = memoised((tag: Tag) => ({
  category: hashText(categoryOf(tag)),
  whole: hashText(tagCode(tag)),
  inflection: hashText(agreementCode(tag) + (tag.binyan ?? '')),
}));

/** The features of a reading that hold in any context. */
export function ownFeatures({ parse, word, lemma, category, front, lag, usual }: Omit<Option, 'ownScore'>): number[] {
  const { prefix, tag, entry, host, prior } = parse;
  const { whole, inflection } = tagHashes(tag);
  const source = !entry ? 0 : entry.form === host ? 1 : 2;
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
    combine(combine(source, category), Math.round(prior / 2)),
    combine(category, usual),
  ];
  if (!entry) own.push(combine(category, hashText(host.slice(-2))));
  return numbered(own, 0);
}

export function optionOf(token: string, parses: readonly Parse[], index: number, ranker: Ranker): Option {
  const parse = parses[index];
  const { prefix, tag, prior } = parse;
  const { category } = tagHashes(tag);
  const option = {
    parse,
    word: hashText(token),
    lemma: combine(hashText(parse.lemma), hashText(tag.pos)),
    category,
    front: combine(category, prefix.id),
    back: combine(category, Number(isDefinite(parse))),
    opening: hashText(prefix.particles.at(0)?.form ?? (tag.pos === 'PUNCT' ? token : tag.pos)),
    lag: Math.round(parses[0].prior - prior),
    usual: tagHashes(parses[0].tag).category,
    ownScore: prior,
  };
  if (parses.length > 1) option.ownScore = score(ranker, { features: ownFeatures(option), base: prior });
  return option;
}
