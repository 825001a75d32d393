import { SHORTEST_HOST, type GuessData } from '../../src/core/hebrew/analysis/guesses';
import type { Parser } from '../../src/core/hebrew/analysis/parser';
import { splits } from '../../src/core/hebrew/analysis/prefixes';
import {
  COST_STEPS,
  LETTER_CODES,
  spellingOdds,
  TRIGRAMS,
  trigramsOf,
  type LetterModel,
} from '../../src/core/hebrew/lexicon/letter-model';
import { packUsage, usageKey } from '../../src/core/hebrew/lexicon/usage';
import { sum } from '../../src/core/learning/metrics';
import { Tally } from './collections';
import type { Lexeme } from './lexicon/lexeme';

/** How many uses a shorter context counts for, beside a longer one. */
const BACKING_OFF = 8;
/** Roughly how many words of the training text are seen nowhere else. */
const NEW_WORDS = 20_000;
const PER_PARTICLE = 0.08;
const ROUNDS = 3;
const WORTH_KEEPING = 0.6;

function letterModel(words: Iterable<string>): LetterModel {
  const trigrams = [...new Set(words)].flatMap(trigramsOf);
  let odds = [1 / LETTER_CODES];
  for (let size = LETTER_CODES; size <= TRIGRAMS; size *= LETTER_CODES) {
    const [counts, totals] = [new Tally<number>(), new Tally<number>()];
    const contextOf = (gram: number) => Math.floor(gram / LETTER_CODES);
    for (const trigram of trigrams) {
      counts.add(trigram % size);
      totals.add(contextOf(trigram % size));
    }
    const shorter = odds;
    odds = Array.from(
      { length: size },
      (_, gram) =>
        (counts.of(gram) + BACKING_OFF * shorter[gram % shorter.length]) / (totals.of(contextOf(gram)) + BACKING_OFF),
    );
  }
  return Uint8Array.from(odds, (chance) => Math.min(255, Math.round(-COST_STEPS * Math.log(chance))));
}

/**
 * How often each host occurs among the unknown words. A word is cut as its other uses suggest: בברלין and
 * לברלין show that the ב of ברלין is no particle.
 */
function hostCounts(unknown: Tally<string>, listed: ReadonlySet<string>, letters: LetterModel): Tally<string> {
  const words = [...unknown].map(([word, count]) => {
    const cuts = splits(word).filter(({ host }) => host.length >= SHORTEST_HOST);
    return { count, cuts, shares: cuts.map(() => 0) };
  });
  // Each distinct word vouches for a host once, however often it is repeated.
  const vouched = new Tally<string>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { cuts, shares } of words) {
      const chances = cuts.map(({ host, prefixes }, i) => {
        vouched.add(host, -shares[i]);
        const expected =
          vouched.of(host) + Number(listed.has(host)) + NEW_WORDS * Math.exp(spellingOdds(letters, host));
        return expected * PER_PARTICLE ** prefixes[0].particles.length;
      });
      cuts.forEach(({ host }, i) => vouched.add(host, (shares[i] = chances[i] / sum(chances))));
    }
  }
  const counts = new Tally<string>();
  for (const { count, cuts, shares } of words) {
    cuts.forEach(({ host }, i) => counts.add(host, shares[i] > 0.5 ? count : 0));
  }
  for (const name of listed) counts.add(name);
  return counts;
}

/** Learns what the words that the lexicon lacks look like, from the lexicon, lists of names and the text. */
export function trainGuesses(
  lexemes: readonly Lexeme[],
  names: readonly string[],
  words: Tally<string>,
  parser: Parser,
): GuessData {
  const forms = lexemes.flatMap((lexeme) => lexeme.forms).filter(({ tag }) => !tag.suffix);
  const spelledAs = (wanted: RegExp) => forms.filter(({ tag }) => wanted.test(tag.pos)).map(({ form }) => form);
  const nameLetters = letterModel([...spelledAs(/PROPN/), ...names]);
  const unknown = new Tally([...words].filter(([word]) => parser.known(word).length === 0));
  const listed = new Set(names.filter((name) => parser.lexicon.find(name).every(({ tag }) => tag.suffix)));
  const hosts = [...hostCounts(unknown, listed, nameLetters)].filter(([, count]) => count >= WORTH_KEEPING);
  return {
    nameLetters,
    wordLetters: letterModel(spelledAs(/NOUN|ADJ/)),
    hosts: packUsage(hosts.map(([host, count]) => [usageKey('word', host), Math.ceil(count)])),
  };
}
