import { score, softmax, type Ranker } from '../../learning/ranker';
import type { Usage } from '../lexicon/usage';
import { featuresIn, optionsOf, type Context, type Option } from './features';
import type { Parse } from './parse';
import { LONGEST_WORD, type Parser } from './parser';

/** A token with all that it could be, and how likely each reading is where it stands. */
export interface Tagged {
  readonly parses: readonly Parse[];
  /** How likely each reading is out of context. */
  readonly shares: readonly number[];
  readonly odds: readonly number[];
  readonly best: Parse;
}

/** All that a token could be, likeliest first. */
interface Candidates extends Pick<Tagged, 'parses' | 'shares'> {
  readonly options: readonly Option[];
}

/** Gives the probability of each reading of the token at `index`. */
type Chooser = (options: readonly Option[], context: Context, index: number) => readonly number[];

const CACHED_WORDS = 30_000;
/** What a construct reading gains, in log odds, where it makes a familiar phrase with the next word. */
const COMPOUND_BONUS = 2;
const CERTAIN = [1];

/** Chooses among the readings of each word, from left to right. */
export class Tagger {
  private readonly cache = new Map<string, Candidates>();

  constructor(
    readonly parser: Parser,
    private readonly usage: Usage,
    private readonly ranker: Ranker,
    private readonly cachedWords = CACHED_WORDS,
    /** Compounds are counted in text that the tagger has tagged, so it has none while it is being trained. */
    private readonly isCompound: (head: string, second: string) => boolean = () => false,
  ) {}

  /** Training chooses by the annotation instead, and so sees the contexts that the ranker would. */
  tag(tokens: readonly string[], choose: Chooser = this.byRanker): Tagged[] {
    const candidates = tokens.map((token) => this.candidatesOf(token));
    const edge = this.candidatesOf('').options[0];
    const likeliest = (index: number) => (index < candidates.length ? candidates[index].options[0] : edge);
    let [twoBefore, before, subject, clauseHasVerb] = [edge, edge, edge, false];
    return candidates.map(({ options, parses, shares }, i) => {
      const context = {
        twoBefore,
        before,
        after: likeliest(i + 1),
        twoAfter: likeliest(i + 2),
        subject,
        clauseHasVerb,
      };
      const odds = options.length > 1 ? choose(options, context, i) : CERTAIN;
      const chosen = options[odds.reduce((best, share, j) => (share > odds[best] ? j : best), 0)];
      const { prefix, tag } = chosen.parse;
      const governed = prefix.preposition || before.parse.tag.construct || before.parse.tag.pos === 'ADP';
      if ((tag.pos === 'NOUN' || tag.pos === 'PRON' || tag.pos === 'PROPN') && !governed) subject = chosen;
      if (prefix.subordinator || tag.pos === 'SCONJ' || tag.pos === 'PUNCT') clauseHasVerb = false;
      if (tag.pos === 'VERB') clauseHasVerb = true;
      twoBefore = before;
      before = chosen;
      return { parses, shares, odds, best: chosen.parse };
    });
  }

  candidatesOf(token: string): Candidates {
    let candidates = this.cache.get(token);
    if (!candidates) {
      if (this.cache.size >= this.cachedWords) this.cache.clear();
      const parses = this.parser.candidates(token);
      const shares = softmax(parses.map(({ prior }) => prior));
      candidates = { parses, shares, options: optionsOf(token, parses, shares, this.usage, this.ranker) };
      if (token.length <= LONGEST_WORD) this.cache.set(token, candidates);
    }
    return candidates;
  }

  private bonus({ tag, lemma }: Parse, next: Parse): number {
    const bound = tag.construct && (next.prefix.letters === '' || next.prefix.letters === 'ה');
    return bound && this.isCompound(lemma, next.lemma) ? COMPOUND_BONUS : 0;
  }

  private readonly byRanker: Chooser = (options, context) =>
    softmax(
      options.map((option) =>
        score(this.ranker, {
          features: featuresIn(context, option),
          base: option.ownScore + this.bonus(option.parse, context.after.parse),
        }),
      ),
    );
}
