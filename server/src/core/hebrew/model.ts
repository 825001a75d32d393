import type { Ranker } from '../learning/ranker';
import type { PrefixOdds } from './analysis/parser';
import type { LexiconData } from './lexicon/lexicon';
import type { Usage } from './lexicon/usage';

export interface AnalyserData {
  readonly lexicon: LexiconData;
  readonly prefixOdds: PrefixOdds;
  readonly usage: Usage;
  /** Chooses among the readings of a word. */
  readonly tagger: Ranker;
}

/** The content of `hebrew.bin`. */
export interface HebrewModel extends AnalyserData {
  readonly government: readonly (readonly [verb: string, markers: readonly string[]])[];
  /** Weighs the checks' suspicions and repairs. */
  readonly judge: Ranker;
}
