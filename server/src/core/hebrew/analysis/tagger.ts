import { score, softmax, type Ranker } from '../../learning/ranker';
import type { Usage } from '../lexicon/usage';
import { memoised } from '../memoised';
import { featuresIn, optionsOf, type Context, type Option } from './features';
import type { Parse } from './parse';
import { LONGEST_WORD, type Parser } from './parser';

/** A token with all that it could be, and how likely each reading is where it stands. */
export interface Tagged {
  readonly parses: readonly Parse[];
  readonly odds: readonly number[];
  readonly best: Parse;
}

/** Gives the probability of each reading of the token at `index`. */
type Chooser = (options: readonly Option[], context: Context, index: number) => readonly number[];

const CACHED_WORDS = 30_000;
/** What a construct reading gains, in log odds, where it makes a familiar phrase with the next word. */
const COMPOUND_BONUS = 2;
const CERTAIN = [1];

const parsesOf = memoised((options: readonly Option[]) => options.map(({ parse }) => parse));

/** Chooses among the readings of each word, from left to right. */
export class Tagger {
  private readonly cache = new Map<string, Option[]>();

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
    const options = tokens.map((token) => this.optionsOf(token));
    const [edge] = this.optionsOf('');
    const likeliest = (index: number) => (index < options.length ? options[index][0] : edge);
    let [twoBefore, before, subject, clauseHasVerb] = [edge, edge, edge, false];
    return options.map((choices, i) => {
      const context = {
        twoBefore,
        before,
        after: likeliest(i + 1),
        twoAfter: likeliest(i + 2),
        subject,
        clauseHasVerb,
      };
      const odds = choices.length > 1 ? choose(choices, context, i) : CERTAIN;
      const chosen = choices[odds.reduce((best, share, j) => (share > odds[best] ? j : best), 0)];
      const { prefix, tag } = chosen.parse;
      const governed = prefix.preposition || before.parse.tag.construct || before.parse.tag.pos === 'ADP';
      if ((tag.pos === 'NOUN' || tag.pos === 'PRON' || tag.pos === 'PROPN') && !governed) subject = chosen;
      if (prefix.subordinator || tag.pos === 'SCONJ' || tag.pos === 'PUNCT') clauseHasVerb = false;
      if (tag.pos === 'VERB') clauseHasVerb = true;
      twoBefore = before;
      before = chosen;
      return { parses: parsesOf(choices), odds, best: chosen.parse };
    });
  }

  /** All that a token could be, likeliest first. */
  optionsOf(token: string): Option[] {
    let options = this.cache.get(token);
    if (!options) {
      if (this.cache.size >= this.cachedWords) this.cache.clear();
      options = optionsOf(token, this.parser.candidates(token), this.usage, this.ranker);
      if (token.length <= LONGEST_WORD) this.cache.set(token, options);
    }
    return options;
  }

  private bonus({ tag, lemma }: Parse, next: Parse): number {
    const bound = tag.construct && next.prefix.letters.replace('ה', '') === '';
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
