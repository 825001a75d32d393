import { hashText } from '../../learning/hash';
import { isCommonNoun, isProperNoun } from '../tags';
import { isCapitalised, type Word } from '../tokens';
import { lookUp, type WordTable } from '../word-table';
import type { Slot } from './slots';

// prettier-ignore
const IRREGULAR_PLURALS = new Map(Object.entries({
  men: 'man', women: 'woman', children: 'child', feet: 'foot', teeth: 'tooth', mice: 'mouse', lives: 'life',
  wives: 'wife', knives: 'knife', leaves: 'leaf', wolves: 'wolf', shelves: 'shelf', thieves: 'thief', halves: 'half',
  phenomena: 'phenomenon', criteria: 'criterion',
}));

/** The letters that a noun's singular and plural share. */
export function stemText(lower: string): string {
  let stem = IRREGULAR_PLURALS.get(lower) ?? lower;
  if (stem.length > 3 && stem.endsWith('s') && !'sui'.includes(stem[stem.length - 2])) stem = stem.slice(0, -1);
  if (stem.endsWith('ie')) return `${stem.slice(0, -2)}y`;
  return stem.endsWith('e') && 'sxzho'.includes(stem[stem.length - 2]) ? stem.slice(0, -1) : stem;
}

export const stemOf = (word: Word): number => (word.kind === 'word' ? hashText(stemText(word.lower)) : word.hash);

/** How a noun is used in the corpus. Each share is a step from 0 (never) to {@link TOP_STEP} (always). */
export interface Countability {
  /** Of its singular uses with `a` or no determiner, those with `a`. */
  readonly counted: number;
  /** Of all its uses, the plural ones. */
  readonly plural: number;
  /** Of all its uses, those with `the`. */
  readonly definite: number;
}

export const TOP_STEP = 7;
const STEPS = TOP_STEP + 1;

export const packCountability = ({ counted, plural, definite }: Countability): number =>
  1 + counted + STEPS * (plural + STEPS * definite);

/** Undefined for a noun that the corpus has too seldom. */
export function countabilityOf(nouns: WordTable, stem: number): Countability | undefined {
  const packed = lookUp(nouns, stem) - 1;
  if (packed < 0) return undefined;
  return {
    counted: packed % STEPS,
    plural: Math.floor(packed / STEPS) % STEPS,
    definite: Math.floor(packed / STEPS ** 2),
  };
}

export type NounKind = 'countable' | 'uncountable' | 'plural' | 'name' | 'unclear';

/** These often have no article, as in `at midnight` and `in addition`, but not because they cannot be counted. */
const BARE_BY_IDIOM =
  /^(midnight|noon|dawn|dusk|jail|kindergarten|underground|backstage|television|sir|madam|mamma|percent|plenty|addition|behalf|contrast|use|media)$/;
const ONLY_LOOKS_PLURAL = /^(news|means|series|species|.*ics)$/;

/** What may safely be told a learner about a noun. It is `unclear` for one that is used both ways, like `time`. */
export function kindOfNoun({ tokens, first, head }: Slot, nouns: WordTable): NounKind {
  const noun = tokens[head];
  const usage = countabilityOf(nouns, stemOf(noun));
  // A common noun with a capital is a name only with others: `United States`, but not `Life`.
  const named = isCapitalised(noun) && (!usage || (first < head && isProperNoun(tokens[head - 1].tag)));
  if (isProperNoun(noun.tag)) return named ? 'name' : 'unclear';
  if (!isCommonNoun(noun.tag) || !usage || BARE_BY_IDIOM.test(noun.lower)) return 'unclear';
  if (noun.tag === 'NNS') return ONLY_LOOKS_PLURAL.test(noun.lower) ? 'unclear' : 'plural';
  if (usage.counted >= 4 && usage.plural >= 1) return 'countable';
  return usage.counted <= 1 && usage.plural <= 1 ? 'uncountable' : 'unclear';
}
