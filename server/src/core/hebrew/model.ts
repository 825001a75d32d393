import type { Ranker } from '../learning/ranker';
import type { GuessData } from './analysis/guesses';
import { Parser, type PrefixOdds } from './analysis/parser';
import { Tagger } from './analysis/tagger';
import { Transitions, type TransitionData } from './analysis/transitions';
import type { Thresholds } from './checks/checker';
import type { Frame } from './checks/suspicion';
import { Lexicon, type LexiconData } from './lexicon/lexicon';
import type { Usage } from './lexicon/usage';

export interface AnalyserData {
  readonly lexicon: LexiconData;
  readonly prefixOdds: PrefixOdds;
  readonly guesses: GuessData;
  readonly transitions: TransitionData;
  readonly usage: Usage;
  /** Chooses among the readings of a word. */
  readonly tagger: Ranker;
}

export function taggerOf(data: AnalyserData, cachedWords?: number): Tagger {
  const parser = new Parser(new Lexicon(data.lexicon), data.prefixOdds, data.guesses);
  return new Tagger(parser, new Transitions(data.transitions), data.usage, data.tagger, cachedWords);
}

/** The content of `hebrew.bin`. */
export interface HebrewModel extends AnalyserData {
  readonly government: readonly (readonly [verb: string, frame: Frame])[];
  /** Weighs the checks' suspicions and repairs. */
  readonly judge: Ranker;
  readonly thresholds: Thresholds;
}
