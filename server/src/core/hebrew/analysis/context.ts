import type { Usage } from '../lexicon/usage';
import type { Option } from './option';

/** What surrounds a word as the tagger moves along: the readings chosen before it, and the likeliest ones after it. */
export class Context {
  twoBefore: Option;
  before: Option;
  /** The last noun or pronoun that could be a subject. */
  subject: Option;
  clauseHasVerb = false;

  /** Starts before the first two words. */
  constructor(
    readonly usage: Usage,
    edge: Option,
    public after: Option,
    public twoAfter: Option,
  ) {
    this.twoBefore = this.before = this.subject = edge;
  }

  /** Moves on to the next word. */
  lookAhead(twoAfter: Option): void {
    this.after = this.twoAfter;
    this.twoAfter = twoAfter;
  }

  /** Takes note of the reading that was chosen for the word. */
  settle(chosen: Option): void {
    const { prefix, tag } = chosen.parse;
    const before = this.before.parse.tag;
    const governed = prefix.preposition || before.construct || before.pos === 'ADP';
    if ((tag.pos === 'NOUN' || tag.pos === 'PRON' || tag.pos === 'PROPN') && !governed) this.subject = chosen;
    if (prefix.subordinator || tag.pos === 'SCONJ' || tag.pos === 'PUNCT') this.clauseHasVerb = false;
    if (tag.pos === 'VERB') this.clauseHasVerb = true;
    this.twoBefore = this.before;
    this.before = chosen;
  }
}
