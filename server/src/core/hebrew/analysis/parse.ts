import type { Entry } from '../lexicon/lexicon';
import type { Tag } from '../lexicon/tag';
import type { Prefix } from './prefixes';

/** One way to read a written word, in the form that the tagger and the checks work with. */
export interface Parse {
  readonly prefix: Prefix;
  /** The word without its particles. */
  readonly host: string;
  readonly lemma: string;
  readonly tag: Tag;
  /** Absent from a guess. Its form differs from the host where the word is spelled with other vowel letters. */
  readonly entry: Entry | undefined;
  /** The logarithm of how often the word is expected to be read so, whatever the context. */
  readonly prior: number;
}

export const isDefinite = ({ prefix, tag }: Parse): boolean =>
  prefix.article === 'definite' || tag.pos === 'PROPN' || (tag.pos === 'NOUN' && tag.suffix !== undefined);
