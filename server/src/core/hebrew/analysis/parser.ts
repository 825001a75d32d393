import type { Entry, Lexicon } from '../lexicon/lexicon';
import { isPointed, unpointed } from '../lexicon/pointing';
import { categoryOf, type Tag } from '../lexicon/tag';
import { guesses, nonWord, type GuessData } from './guesses';
import type { Parse } from './parse';
import { fits, splits, type Prefix } from './prefixes';
import { isHebrewWord, normalised, type Token } from './tokens';
import { variantsOf } from './variants';

/** For each category of host, the log probability of each prefix, by its id. */
export type PrefixOdds = Readonly<Partial<Record<string, Float32Array>>>;

/** No Hebrew word is longer, so nothing longer is looked up. */
export const LONGEST_WORD = 24;

const UNLIKELY_PARTICLE = -2.5;
/** A word whose likeliest reading is rarer than this may well be a name or another word that the lexicon lacks. */
const RARE = 1;
/** Readings this much less likely than the best are not worth weighing. */
const NEGLIGIBLE = 8;

/** Keeps the likeliest first. */
function insert(parses: Parse[], parse: Parse): void {
  let at = parses.push(parse) - 1;
  for (; at > 0 && parses[at - 1].prior < parse.prior; at--) parses[at] = parses[at - 1];
  parses[at] = parse;
}

/** Finds the ways to read a word out of context. */
export class Parser {
  constructor(
    readonly lexicon: Lexicon,
    private readonly prefixOdds: PrefixOdds,
    private readonly guessData: GuessData,
  ) {}

  /** The readings that the lexicon has for just this spelling, likeliest first. */
  known(word: string): Parse[] {
    return this.parsesOf(word, (host) => this.lexicon.find(host));
  }

  /** All that any token could be, likeliest first. There is always something. */
  candidates(token: string): Parse[] {
    if (!isHebrewWord(token) || token.length > LONGEST_WORD) return [nonWord(token)];
    const parses = this.known(token);
    if (parses.length === 0 || parses[0].prior < RARE) {
      const guessed = guesses(this.guessData, token, (prefix, tag) => this.oddsOf(prefix, tag));
      const variants = this.parsesOf(token, (host) => variantsOf(this.lexicon, host));
      for (const parse of [...variants, ...guessed]) insert(parses, parse);
    }
    while (parses[parses.length - 1].prior <= parses[0].prior - NEGLIGIBLE) parses.pop();
    return parses;
  }

  /** How the token is written without points. Pointed text leaves out vowel letters that the lexicon has. */
  spellingOf({ text, source }: Token): string {
    if (source === text || !isPointed(source) || text.length > LONGEST_WORD) return text;
    const spellings = [true, false].map((yodForI) => normalised(unpointed(source, { yodForI })));
    return spellings.find((spelling) => this.known(spelling).length > 0) ?? text;
  }

  private parsesOf(word: string, entriesFor: (host: string) => readonly Entry[]): Parse[] {
    if (word.length > LONGEST_WORD) return [];
    const parses: Parse[] = [];
    for (const { prefixes, host } of splits(word)) {
      for (const entry of entriesFor(host)) {
        const { lemma, tag, logCount } = entry;
        for (const prefix of prefixes) {
          if (!fits(prefix, tag)) continue;
          insert(parses, { prefix, host, lemma, tag, entry, prior: logCount + this.oddsOf(prefix, tag) });
        }
      }
    }
    return parses;
  }

  private oddsOf(prefix: Prefix, tag: Tag): number {
    return this.prefixOdds[categoryOf(tag)]?.[prefix.id] ?? UNLIKELY_PARTICLE * prefix.particles.length;
  }
}
