import { Parser } from '../../src/core/hebrew/analysis/parser';
import { Tagger } from '../../src/core/hebrew/analysis/tagger';
import { Lexicon } from '../../src/core/hebrew/lexicon/lexicon';
import { packUsage, usageKey } from '../../src/core/hebrew/lexicon/usage';
import type { AnalyserData } from '../../src/core/hebrew/model';
import { softmax, trainRanker } from '../../src/core/learning/ranker';
import type { Tally } from './collections';
import type { Corpus } from './corpus';
import { Frequencies } from './frequencies';
import { packLexicon, withCounts, type Lexeme } from './lexicon/lexeme';
import { annotatedChoices } from './treebank';

const ROUNDS_WITHOUT_CONTEXT = 4;
const ROUNDS_IN_CONTEXT = 3;
const TRUST_IN_CONTEXT = 0.85;
/** An annotated word counts for this many unannotated ones. */
const ANNOTATED_WEIGHT = 10;
const TAGGER_TRAINING = { bits: 18, epochs: 6, learningRate: 0.1, decay: 0.01 };

const parserOf = ({ lexicon, prefixOdds }: AnalyserData) => new Parser(new Lexicon(lexicon), prefixOdds);

export const taggerOf = (data: AnalyserData): Tagger => new Tagger(parserOf(data), data.usage, data.tagger, Infinity);

function countWithoutContext(frequencies: Frequencies, parser: Parser, words: Tally<string>): void {
  for (const [word, count] of words) {
    const parses = parser.known(word);
    softmax(parses.map(({ prior }) => prior)).forEach((share, i) => frequencies.add(parses[i], share * count));
  }
}

/**
 * Learns how common each form is from unannotated text, first out of context and then with the tagger, which is
 * trained again on the treebank after each round.
 */
export function trainAnalyser(
  lexemes: readonly Lexeme[],
  { words, subtitles, sentences, treebank }: Corpus,
): AnalyserData {
  let data: AnalyserData = {
    lexicon: packLexicon(lexemes, Frequencies.initial(lexemes)),
    prefixOdds: {},
    usage: packUsage([...words].map(([word, count]) => [usageKey('word', word), count])),
    tagger: trainRanker([]),
  };
  const annotated = (tagger: Tagger) => treebank.map((sentence) => annotatedChoices(tagger, sentence));

  for (let round = 1; round <= ROUNDS_WITHOUT_CONTEXT + ROUNDS_IN_CONTEXT; round++) {
    const inContext = round > ROUNDS_WITHOUT_CONTEXT;
    const frequencies = new Frequencies(lexemes);
    const tagger = taggerOf(data);
    for (const parse of annotated(tagger).flatMap(({ parses }) => parses)) frequencies.add(parse, ANNOTATED_WEIGHT);
    countWithoutContext(frequencies, tagger.parser, inContext ? subtitles : words);
    for (const sentence of inContext ? sentences : []) {
      for (const { parses, odds } of tagger.tag(sentence)) {
        odds.forEach((share, i) => frequencies.add(parses[i], share));
      }
    }
    const counts = frequencies.formCounts(inContext ? TRUST_IN_CONTEXT : 0);
    data = { ...data, lexicon: withCounts(data.lexicon, counts), prefixOdds: frequencies.prefixOdds() };
    if (round < ROUNDS_WITHOUT_CONTEXT) continue;
    const choices = annotated(taggerOf(data)).flatMap((sentence) => sentence.choices);
    data = { ...data, tagger: trainRanker(choices, TAGGER_TRAINING) };
  }
  return data;
}
