import { hashText } from '../../learning/hash';
import type { Word } from '../tokens';
import { lookUp, type WordTable } from '../word-table';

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
