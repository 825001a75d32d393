import type { Tag } from '../lexicon/tag';
import type { Particle } from '../reading';

/** A run of particles that Hebrew allows at the front of a word. */
export interface Prefix {
  readonly id: number;
  readonly letters: string;
  readonly particles: readonly Particle[];
  readonly and: boolean;
  /** ש, כש and the like, or empty. */
  readonly subordinator: string;
  /** ב, כ, ל or מ, or empty. */
  readonly preposition: string;
  /** `relative` is the ה that means "which" before a participle. */
  readonly article: 'none' | 'definite' | 'relative';
}

type Slots = Omit<Prefix, 'id' | 'letters' | 'particles'>;

/** The prepositions that swallow the article. */
export const swallowsArticle = (preposition: string): boolean => preposition !== '' && preposition !== 'מ';

function particlesOf({ and, subordinator, preposition, article }: Slots): Particle[] {
  const particles: Particle[] = [];
  if (and) particles.push({ form: 'ו', pos: 'CCONJ' });
  if (subordinator) particles.push({ form: subordinator, pos: 'SCONJ' });
  if (preposition) particles.push({ form: preposition, pos: 'ADP' });
  if (article === 'none') return particles;
  const pos = article === 'definite' ? 'DET' : 'SCONJ';
  return [...particles, { form: 'ה', pos, ...(swallowsArticle(preposition) && { unwritten: true }) }];
}

export const PREFIXES: readonly Prefix[] = [false, true]
  .flatMap((and) => ['', 'ש', 'כש', 'לכש'].map((subordinator) => ({ and, subordinator })))
  .flatMap((slots) => ['', 'ב', 'כ', 'ל', 'מ'].map((preposition) => ({ ...slots, preposition })))
  .flatMap((slots) => (['none', 'definite', 'relative'] as const).map((article) => ({ ...slots, article })))
  .filter(({ article, subordinator, preposition }) => article !== 'relative' || !(subordinator || preposition))
  .map((slots, id) => {
    const particles = particlesOf(slots);
    const letters = particles.map(({ form, unwritten }) => (unwritten ? '' : form)).join('');
    const { and, subordinator, preposition, article } = slots;
    // Spreading would give the prefixes several shapes, which the engine reads more slowly than one.
    return { id, letters, particles, and, subordinator, preposition, article };
  });

export const [NO_PREFIX] = PREFIXES;

/** The plainest prefix that is spelled so, if the letters are a run of particles or empty. */
export const prefixSpelled = (letters: string): Prefix | undefined =>
  PREFIXES.find((prefix) => prefix.letters === letters);

/** The same prefix with some of its particles changed. */
export function changedPrefix(prefix: Prefix, changes: Partial<Pick<Slots, 'preposition' | 'article'>>): Prefix {
  const { preposition = prefix.preposition, article = prefix.article } = changes;
  const isWanted = (other: Prefix) =>
    other.and === prefix.and &&
    other.subordinator === prefix.subordinator &&
    other.preposition === preposition &&
    other.article === article;
  return PREFIXES.find(isWanted) ?? prefix;
}

/** A tree of the prefixes by their letters. */
interface Branch {
  readonly prefixes: readonly Prefix[];
  readonly next: ReadonlyMap<number, Branch>;
}

function branchAt(letters: string): Branch {
  const below = PREFIXES.filter((prefix) => prefix.letters.startsWith(letters));
  const continuations = new Set(below.map((prefix) => prefix.letters.charAt(letters.length)).filter(Boolean));
  return {
    prefixes: below.filter((prefix) => prefix.letters === letters),
    next: new Map([...continuations].map((letter) => [letter.charCodeAt(0), branchAt(letters + letter)])),
  };
}

const TREE = branchAt('');

/** Each way to cut the word into particles and a host, the whole word first. */
export function splits(word: string): { prefixes: readonly Prefix[]; host: string }[] {
  const found = [];
  let branch: Branch | undefined = TREE;
  for (let length = 0; branch && length < word.length; branch = branch.next.get(word.charCodeAt(length++))) {
    const { prefixes } = branch;
    if (prefixes.length === 0) continue;
    found.push({ prefixes, host: word.slice(length) });
    // A consonantal ו is doubled once a particle puts it inside the word: ועדה, הוועדה.
    if (length > 0 && word.startsWith('וו', length)) found.push({ prefixes, host: word.slice(length + 1) });
  }
  return found;
}

/** Writes a host with its particles. */
export const joined = ({ letters }: Prefix, host: string): string =>
  letters + (/[^ו]$/.test(letters) && /^ו[^ו]/.test(host) ? 'ו' : '') + host;

/** Whether the grammar lets the prefix stand before such a form. */
export function fits({ preposition, article }: Prefix, { pos, tense, construct, suffix, person }: Tag): boolean {
  if (article === 'relative') return pos === 'VERB' && tense === 'present';
  if (article === 'definite') {
    if (pos === 'PRON') return !preposition && person === 3;
    if (pos === 'NOUN') return !construct && !suffix;
    if (pos === 'ADV') return !preposition && !suffix;
    return pos === 'ADJ' || pos === 'NUM' || pos === 'PROPN' || (pos === 'DET' && !suffix);
  }
  if (!preposition) return true;
  if (pos === 'VERB' || pos === 'AUX') return tense === 'infinitive' && preposition === 'מ';
  if (pos === 'ADP') return preposition === 'מ';
  return pos !== 'CCONJ' && pos !== 'SCONJ' && pos !== 'INTJ';
}
