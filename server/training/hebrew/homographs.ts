import type { Parse } from '../../src/core/hebrew/analysis/parse';
import type { Parser } from '../../src/core/hebrew/analysis/parser';
import { softmax } from '../../src/core/learning/ranker';
import { Tally } from './collections';
import type { Frequencies } from './frequencies';

/** What a lexeme is taken to count if no other word shows it. */
const UNSHOWN = 1;
/** One written word is taken to be at most this share of its lexeme's uses. */
const LARGEST_SHARE = 0.7;

const lexemeOf = ({ lemma, tag }: Parse) => `${lemma} ${tag.pos} ${tag.binyan ?? ''}`;
const inflects = ({ tag }: Parse) => /NOUN|ADJ|VERB/.test(tag.pos) && (tag.number ?? tag.binyan) !== undefined;

/**
 * Shares each word's count among its readings. A rare lexeme could live off its homographs, as בצורה (drought) does off
 * ב + צורה. So each is weighed by what its other words predict, with this word left out.
 */
export function countWithoutContext(frequencies: Frequencies, parser: Parser, words: Tally<string>): void {
  const totals = new Tally<string>();
  const read = [...words].map(([word, count]) => {
    const parses = parser.known(word);
    const lexemes = parses.map(lexemeOf);
    const shares = softmax(parses.map(({ prior }) => prior));
    shares.forEach((share, i) => totals.add(lexemes[i], share * count));
    return { count, parses, lexemes, shares };
  });
  for (const { count, parses, lexemes, shares } of read) {
    const [own, expected] = [new Tally<string>(), new Tally<string>()];
    lexemes.forEach((lexeme, i) => {
      own.add(lexeme, shares[i] * count);
      expected.add(lexeme, Math.exp(parses[i].prior));
    });
    const scores = parses.map((parse, i) => {
      if (!inflects(parse)) return parse.prior;
      const total = totals.of(lexemes[i]) + UNSHOWN;
      const others = 1 - Math.min(LARGEST_SHARE, expected.of(lexemes[i]) / total);
      return parse.prior + Math.log((total - own.of(lexemes[i])) / (total * others));
    });
    softmax(scores).forEach((share, i) => frequencies.add(parses[i], share * count));
  }
}
