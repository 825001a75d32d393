import type { Entry, Lexicon } from '../lexicon/lexicon';
import { isPointed, unpointed } from '../lexicon/pointing';
import { categoryOf, type Tag } from '../lexicon/tag';
import { guesses, nonWord } from './guesses';
import type { Parse } from './parse';
import { fits, splits, type Prefix } from './prefixes';
import { isHebrewWord, normalised, type Token } from './tokens';

/** For each category of host, the log probability of each prefix, by its id. */
export type PrefixOdds = Readonly<Partial<Record<string, Float32Array>>>;

/** No Hebrew word is longer, so nothing longer is looked up. */
export const LONGEST_WORD = 24;

const UNLIKELY_PARTICLE = -2.5;
const OTHER_SPELLING = -4;
/** A word whose likeliest reading is rarer than this may well be a name or another word that the lexicon lacks. */
const RARE = 0;
/** Readings this much less likely than the best are not worth weighing. */
const NEGLIGIBLE = 8;

const byPrior = (a: Parse, b: Parse) => b.prior - a.prior;

/** The word with one more ו or י inside it. */
function fuller(word: string): string[] {
  const spellings = new Set<string>();
  for (let i = 1; i < word.length; i++)
    for (const letter of 'וי') spellings.add(word.slice(0, i) + letter + word.slice(i));
  return [...spellings];
}

/** Finds the ways to read a word out of context. */
export class Parser {
  constructor(
    readonly lexicon: Lexicon,
    private readonly prefixOdds: PrefixOdds,
  ) {}

  /** The readings that the lexicon has for just this spelling, likeliest first. */
  known(word: string): Parse[] {
    return this.parsesOf(word, (host) => this.lexicon.find(host), 0);
  }

  /** The readings that the word has if it lacks a vowel letter, likeliest first. */
  defective(word: string): Parse[] {
    return this.parsesOf(word, (host) => fuller(host).flatMap((form) => this.lexicon.find(form)), OTHER_SPELLING);
  }

  /** All that any token could be, likeliest first. There is always something. */
  candidates(token: string): Parse[] {
    if (!isHebrewWord(token)) return [nonWord(token)];
    const parses = this.known(token);
    if (parses.length === 0 || parses[0].prior < RARE) {
      parses.push(...this.defective(token), ...guesses(token, (prefix, tag) => this.oddsOf(prefix, tag)));
      parses.sort(byPrior);
    }
    return parses.filter(({ prior }) => prior > parses[0].prior - NEGLIGIBLE);
  }

  /** How the token is written without points. Pointed text leaves out vowel letters that the lexicon has. */
  spellingOf({ text, source }: Token): string {
    if (source === text || !isPointed(source) || text.length > LONGEST_WORD) return text;
    const spellings = [true, false].map((yodForI) => normalised(unpointed(source, { yodForI })));
    return spellings.find((spelling) => this.known(spelling).length > 0) ?? text;
  }

  private parsesOf(word: string, entriesFor: (host: string) => readonly Entry[], cost: number): Parse[] {
    if (word.length > LONGEST_WORD) return [];
    const parses: Parse[] = [];
    for (const { prefixes, host } of splits(word)) {
      for (const entry of entriesFor(host)) {
        const { lemma, tag, logCount } = entry;
        for (const prefix of prefixes) {
          if (!fits(prefix, tag)) continue;
          parses.push({ prefix, host, lemma, tag, entry, prior: logCount + this.oddsOf(prefix, tag) + cost });
        }
      }
    }
    return parses.length > 1 ? parses.sort(byPrior) : parses;
  }

  private oddsOf(prefix: Prefix, tag: Tag): number {
    return this.prefixOdds[categoryOf(tag)]?.[prefix.id] ?? UNLIKELY_PARTICLE * prefix.particles.length;
  }
}
