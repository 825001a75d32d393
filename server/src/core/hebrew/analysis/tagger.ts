import { probabilities, type Candidate, type Ranker } from '../../learning/ranker';
import type { Usage } from '../lexicon/usage';
import { candidateIn, optionsOf, type Option } from './features';
import { nonWord } from './guesses';
import type { Parse } from './parse';
import type { Parser } from './parser';

/** A token with all that it could be, and how likely each reading is where it stands. */
export interface Tagged {
  readonly parses: readonly Parse[];
  readonly odds: readonly number[];
  readonly best: Parse;
}

/** Gives the probability of each reading of the token at `index`. */
type Judge = (index: number, parses: readonly Parse[], candidates: Candidate[]) => number[];

const CACHED_WORDS = 20_000;
const CERTAIN = [1];
const [EDGE] = optionsOf('', [nonWord('')], new Int32Array());

/** Chooses among the readings of each word, from left to right. */
export class Tagger {
  private readonly cache = new Map<string, Option[]>();

  constructor(
    readonly parser: Parser,
    private readonly usage: Usage,
    private readonly ranker: Ranker,
    private readonly cachedWords = CACHED_WORDS,
  ) {}

  /** Training passes its own `judge`, to see the candidates that the ranker would. */
  tag(
    tokens: readonly string[],
    judge: Judge = (_, __, candidates) => probabilities(this.ranker, candidates),
  ): Tagged[] {
    const options = tokens.map((token) => this.optionsOf(token));
    const likeliest = (index: number) => options.at(index)?.[0] ?? EDGE;
    let [twoBefore, before, subject, clauseHasVerb] = [EDGE, EDGE, EDGE, false];
    return options.map((choices, i) => {
      const context = {
        twoBefore,
        before,
        after: likeliest(i + 1),
        twoAfter: likeliest(i + 2),
        subject,
        clauseHasVerb,
      };
      const parses = choices.map(({ parse }) => parse);
      const candidates = () => choices.map((option) => candidateIn(context, option));
      const odds = choices.length > 1 ? judge(i, parses, candidates()) : CERTAIN;
      const chosen = choices[odds.indexOf(Math.max(...odds))];
      const { prefix, tag } = chosen.parse;
      const governed = prefix.preposition || before.parse.tag.construct || before.parse.tag.pos === 'ADP';
      if ((tag.pos === 'NOUN' || tag.pos === 'PRON' || tag.pos === 'PROPN') && !governed) subject = chosen;
      if (prefix.subordinator || tag.pos === 'SCONJ' || tag.pos === 'PUNCT') clauseHasVerb = false;
      if (tag.pos === 'VERB') clauseHasVerb = true;
      [twoBefore, before] = [before, chosen];
      return { parses, odds, best: chosen.parse };
    });
  }

  private optionsOf(token: string): Option[] {
    let options = this.cache.get(token);
    if (!options) {
      if (this.cache.size >= this.cachedWords) this.cache.clear();
      options = optionsOf(token, this.parser.candidates(token), this.usage);
      this.cache.set(token, options);
    }
    return options;
  }
}
