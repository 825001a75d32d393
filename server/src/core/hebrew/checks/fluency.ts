import { hashText } from '../../learning/hash';
import { softmax } from '../../learning/ranker';
import type { Option } from '../analysis/features';
import type { Parse } from '../analysis/parse';
import type { Tagger } from '../analysis/tagger';
import { agreementCode, categoryOf } from '../lexicon/tag';
import { keyOfHashes, magnitude, magnitudeOfKey, type Relation, type Usage } from '../lexicon/usage';
import { memoised } from '../../caching';

/** What the fluency model knows of a word: a function word itself, and the grammar of any other. */
export function stateOf({ prefix, tag, host }: Parse): string {
  const particles = prefix.subordinator + prefix.preposition + prefix.article;
  const open = /NOUN|VERB|ADJ|PROPN|NUM|X/.test(tag.pos);
  return `${prefix.and ? '&' : ''}${particles} ${open ? categoryOf(tag) + agreementCode(tag) : host + tag.pos}`;
}

/** Roughly how many words the training text has. */
const ALL_WORDS = 2 ** 22;
const STATES = hashText('states' satisfies Relation);
const READINGS_WEIGHED = 4;
/** Single states are counted in units of 2 ** this, so that the commonest fit in a magnitude. */
export const STATE_SCALE = 4;

interface State {
  readonly hash: number;
  readonly prior: number;
  readonly count: number;
}

/** Tells how natural a run of words is, by a hidden Markov model over the grammar of their readings. */
export class Fluency {
  private readonly statesOf = memoised((options: readonly Option[]) =>
    options.slice(0, READINGS_WEIGHED).map(({ parse }): State => {
      const name = stateOf(parse);
      return {
        hash: hashText(name),
        prior: parse.prior,
        count: 2 ** (magnitude(this.usage, 'state', name) + STATE_SCALE),
      };
    }),
  );

  constructor(
    private readonly tagger: Tagger,
    private readonly usage: Usage,
  ) {}

  /** The log probability of the words, summed over their readings. */
  of(tokens: readonly string[]): number {
    let previous: State[] = [];
    let shares: number[] = [];
    let total = 0;
    for (const token of tokens) {
      const states = this.statesOf(this.tagger.candidatesOf(token).options);
      const scores = states.map((state) => state.prior + this.fit(previous, shares, state));
      shares = softmax(scores);
      total += scores[0] - Math.log(shares[0]) - Math.log(ALL_WORDS);
      previous = states;
    }
    return total;
  }

  /** The log of how well a state follows the states before it, which have these shares. */
  private fit(previous: readonly State[], shares: readonly number[], state: State): number {
    let sum = 0;
    for (let i = 0; i < previous.length; i++) sum += shares[i] * this.attraction(previous[i], state);
    return previous.length > 0 ? Math.log(sum) : 0;
  }

  /** How many times more often two states meet than chance would have it. */
  private attraction(first: State, second: State): number {
    const expected = (first.count * second.count) / ALL_WORDS;
    const observed = magnitudeOfKey(this.usage, keyOfHashes(STATES, first.hash, second.hash));
    return (1 << observed) / (expected + 1);
  }
}
