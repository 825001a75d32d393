import type { EnglishAnalyser, Token } from '../../../src/core/english/analyser';
import { tokenise } from '../../../src/core/english/tokens';
import type { Pair } from './pairs';

export interface FeatureSet {
  readonly name: string;
  readonly tags: boolean;
  readonly ngrams: boolean;
}

/** The rows of the paper's tables 2 to 5. */
export const FEATURE_SETS: readonly FeatureSet[] = [
  { name: 'Word', tags: false, ngrams: false },
  { name: 'Word, N-gram', tags: false, ngrams: true },
  { name: 'Word, POS', tags: true, ngrams: false },
  { name: 'Word, N-gram, POS', tags: true, ngrams: true },
];

export const ALL_FEATURES = FEATURE_SETS[FEATURE_SETS.length - 1];

const NGRAM_SIZES = [2, 3, 4];

const ngramsOf = (items: readonly string[]): string[] =>
  NGRAM_SIZES.flatMap((size) => items.slice(size - 1).map((_, i) => `${size}:${items.slice(i, i + size).join('_')}`));

/** Names a pair's features as the paper's table 6 does, but with tags in capitals to tell them from words. */
export class PairFeatures {
  constructor(private readonly analyser: EnglishAnalyser) {}

  /** The Parallel corpus has both sentences and the edited words. */
  parallel({ original, corrected, edits: { inserted, deleted } }: Pair, set: FeatureSet): string[] {
    return [
      ...this.single(original, set),
      ...this.single(corrected, set),
      ...inserted.flatMap((word) => [`i:${word}`, `e:${word}`]),
      ...deleted.flatMap((word) => [`d:${word}`, `e:${word}`]),
    ];
  }

  /** The Single corpus has the learner's sentence alone. */
  single(text: string, set: FeatureSet): string[] {
    const tokens = this.tagged(text);
    const words = tokens.map(({ lower }) => lower);
    const tags = set.tags ? tokens.map(({ tag }) => tag) : [];
    const taggedWords = tags.map((tag, i) => `${tag}_${words[i]}`);
    return [...words, ...tags, ...taggedWords, ...(set.ngrams ? [words, tags].flatMap(ngramsOf) : [])];
  }

  private tagged(text: string): readonly Token[] {
    return this.analyser.read(tokenise(text)).tokens;
  }
}
