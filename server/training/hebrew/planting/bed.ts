import { type Parse } from '../../../src/core/hebrew/analysis/parse';
import type { Parser } from '../../../src/core/hebrew/analysis/parser';
import * as is from '../../../src/core/hebrew/checks/sentence';
import type { Change } from '../../../src/core/hebrew/checks/suspicion';
import { agrees } from '../../../src/core/hebrew/lexicon/tag';
import type { Tally } from '../collections';

/** A correct sentence, and what planting needs to know. */
export interface Bed {
  readonly words: readonly is.Word[];
  readonly parser: Parser;
  /** The share of each preposition after each verb, in the text that the sentence comes from. */
  readonly complements: ReadonlyMap<string, Tally<string>>;
  /** Real words, which a misspelling must not turn into. */
  readonly vocabulary: ReadonlySet<string>;
}

/** Gives each way to make one kind of mistake at one word. */
export type Planter = (bed: Bed, at: number) => Change[][];

export const single = (at: number, texts: readonly string[]) => texts.map((text) => [{ at, text }]);

export const isPlainNoun: is.Test = (parse) => is.isNoun(parse) && !!parse.entry && !parse.tag.construct;

/** The noun just before a word that agrees with it. */
export function nounOf({ words }: Bed, at: number, test: is.Test): Parse | undefined {
  const [noun, { best }] = [is.bestAt(words, at - 1), words[at]];
  return noun && isPlainNoun(noun) && test(best) && is.continues(best) && agrees(noun.tag, best.tag) ? noun : undefined;
}

export const isThis: is.Test = (parse) => is.isDemonstrative(parse) && is.hasArticle(parse);
