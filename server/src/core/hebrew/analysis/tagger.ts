import { score, softmax, type Ranker } from '../../learning/ranker';
import { mapped } from '../arrays';
import type { Usage } from '../lexicon/usage';
import { Context } from './context';
import { featuresIn } from './features';
import { optionOf, type Option } from './option';
import type { Parse } from './parse';
import { LONGEST_WORD, type Parser } from './parser';
import type { States, Transitions } from './transitions';

/** All that a token could be, likeliest first. */
export interface Candidates extends States {
  readonly token: string;
  readonly parses: readonly Parse[];
  /** Filled in as they are needed. */
  readonly options: (Option | undefined)[];
}

/** A token with all that it could be, and how likely each reading is where it stands. */
export interface Tagged {
  readonly candidates: Candidates;
  readonly odds: readonly number[];
  readonly best: Parse;
}

/** A reading that is still in the running, with the log of how much the Markov model finds the sentence to favour it. */
export interface Contender {
  readonly option: Option;
  readonly support: number;
}

/** Gives the probability of each contender for the token at `index`. */
type Chooser = (contenders: readonly Contender[], context: Context, index: number) => readonly number[];

const CACHED_WORDS = 30_000;
/** A reading that the Markov model believes in less than this is out of the running. */
const HOPELESS = 0.005;
/** How much of the Markov model's support counts before the ranker has its say. */
export const TRUST_IN_SUPPORT = 0.6;

function likeliest(odds: readonly number[]): number {
  let best = 0;
  for (let i = 1; i < odds.length; i++) if (odds[i] > odds[best]) best = i;
  return best;
}

/** A Markov model weighs the readings of a whole sentence. A ranker then chooses among them, from left to right. */
export class Tagger {
  private readonly cache = new Map<string, Candidates>();

  constructor(
    readonly parser: Parser,
    readonly transitions: Transitions,
    private readonly usage: Usage,
    private readonly ranker: Ranker,
    private readonly cachedWords = CACHED_WORDS,
  ) {}

  /** Training chooses by the annotation instead, and so sees the contexts that the ranker would. */
  tag(tokens: readonly string[], choose: Chooser = this.byRanker): Tagged[] {
    const words = mapped(tokens, (token) => this.candidatesOf(token));
    const stop = this.candidatesOf('.');
    const beliefs = this.transitions.beliefs(words, stop);
    const edge = this.optionAt(stop, 0);
    const believed = (at: number) => (at < words.length ? this.optionAt(words[at], likeliest(beliefs[at])) : edge);
    const context = new Context(this.usage, edge, believed(0), believed(1));
    return mapped(words, (candidates, at) => {
      context.lookAhead(believed(at + 2));
      const odds = beliefs[at];
      if (odds.length > 1) this.decide(candidates, odds, (contenders) => choose(contenders, context, at));
      const chosen = this.optionAt(candidates, likeliest(odds));
      context.settle(chosen);
      return { candidates, odds, best: chosen.parse };
    });
  }

  candidatesOf(token: string): Candidates {
    let candidates = this.cache.get(token);
    if (!candidates) {
      if (this.cache.size >= this.cachedWords) this.cache.clear();
      // A copy has no spare room, which adds up over the cache.
      const parses = this.parser.candidates(token).slice();
      const { shares, fronts, backs } = this.transitions.statesOf(parses);
      candidates = { token, parses, shares, fronts, backs, options: mapped(parses, () => undefined) };
      if (token.length <= LONGEST_WORD) this.cache.set(token, candidates);
    }
    return candidates;
  }

  /** Replaces the Markov model's `odds` for a word, unless they leave no doubt. */
  private decide(candidates: Candidates, odds: number[], choose: (contenders: Contender[]) => readonly number[]): void {
    const contenders: Contender[] = [];
    for (let i = 0; i < odds.length; i++) {
      if (odds[i] < HOPELESS) continue;
      contenders.push({ option: this.optionAt(candidates, i), support: Math.log(odds[i] / candidates.shares[i]) });
    }
    if (contenders.length < 2) return;
    const chances = choose(contenders);
    for (let i = 0, next = 0; i < odds.length; i++) odds[i] = odds[i] < HOPELESS ? 0 : chances[next++];
  }

  private optionAt({ token, parses, options }: Candidates, index: number): Option {
    return (options[index] ??= optionOf(token, parses, index, this.ranker));
  }

  readonly byRanker: Chooser = (contenders, context) =>
    softmax(
      mapped(contenders, ({ option, support }) =>
        score(this.ranker, {
          features: featuresIn(context, option, support),
          base: option.ownScore + TRUST_IN_SUPPORT * support,
        }),
      ),
    );
}
