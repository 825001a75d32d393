import type { Parse } from '../../src/core/hebrew/analysis/parse';
import type { Tagger } from '../../src/core/hebrew/analysis/tagger';
import { NO_TRANSITIONS } from '../../src/core/hebrew/analysis/transitions';
import { packUsage } from '../../src/core/hebrew/lexicon/usage';
import { taggerOf, type AnalyserData } from '../../src/core/hebrew/model';
import { trainRanker } from '../../src/core/learning/ranker';
import type { Corpus } from './corpus';
import { everydayExamples, study, type Example } from './examples';
import { Frequencies } from './frequencies';
import { countWithoutContext } from './homographs';
import { packLexicon, withCounts, type Lexeme } from './lexicon/lexeme';
import { TransitionCounts } from './transitions';
import { treebankExample } from './treebank';
import { trainGuesses } from './unknown-words';

const ROUNDS_WITHOUT_CONTEXT = 4;
const ROUNDS_IN_CONTEXT = 3;
const TRUST_IN_CONTEXT = 0.85;
/** An annotated word counts for this many unannotated ones. */
const ANNOTATED_WEIGHT = 20;
const TAGGER_TRAINING = { bits: 17, epochs: 6, learningRate: 0.1, decay: 0.01 };

/** Training has room to remember every word. */
export const roomyTagger = (data: AnalyserData): Tagger => taggerOf(data, Infinity);

const examplesOf = ({ treebank }: Corpus): Example[] => [...treebank.map(treebankExample), ...everydayExamples()];

/** Trains the ranker anew, for the rest of the data as it now is. */
export function withRanker(data: AnalyserData, corpus: Corpus): AnalyserData {
  const tagger = roomyTagger(data);
  const choices = examplesOf(corpus).flatMap((example) => study(tagger, example).choices);
  return { ...data, tagger: trainRanker(choices, TAGGER_TRAINING) };
}

function untrained(lexemes: readonly Lexeme[], { names, words }: Corpus): AnalyserData {
  const nothing = new Uint8Array();
  const data = {
    lexicon: packLexicon(lexemes, Frequencies.initial(lexemes)),
    prefixOdds: {},
    guesses: { nameLetters: nothing, wordLetters: nothing, hosts: packUsage([]) },
    transitions: NO_TRANSITIONS,
    usage: packUsage([]),
    tagger: trainRanker([]),
  };
  return { ...data, guesses: trainGuesses(lexemes, names, words, taggerOf(data).parser) };
}

/**
 * Learns from unannotated text how common each form is and which readings follow which: first out of context, and
 * then with the tagger, which is trained again on the treebank after each round.
 */
export function trainAnalyser(lexemes: readonly Lexeme[], corpus: Corpus): AnalyserData {
  let data = untrained(lexemes, corpus);
  for (let round = 1; round <= ROUNDS_WITHOUT_CONTEXT + ROUNDS_IN_CONTEXT; round++) {
    const inContext = round > ROUNDS_WITHOUT_CONTEXT;
    const [frequencies, transitions] = [new Frequencies(lexemes), new TransitionCounts()];
    const tagger = roomyTagger(data);
    const [edge] = tagger.candidatesOf('.').parses;
    for (const example of examplesOf(corpus)) {
      const { parses } = study(tagger, example);
      for (const parse of parses) frequencies.add(parse, ANNOTATED_WEIGHT);
      transitions.read([edge, ...parses], ANNOTATED_WEIGHT);
    }
    countWithoutContext(frequencies, tagger.parser, inContext ? corpus.subtitles : corpus.words);
    for (const sentence of inContext ? corpus.sentences : []) {
      const read: Parse[] = [edge];
      for (const { candidates, odds, best } of tagger.tag(sentence)) {
        odds.forEach((share, i) => frequencies.add(candidates.parses[i], share));
        read.push(best);
      }
      transitions.read(read, 1);
    }
    data = {
      ...data,
      lexicon: withCounts(data.lexicon, frequencies.formCounts(inContext ? TRUST_IN_CONTEXT : 0)),
      prefixOdds: frequencies.prefixOdds(),
      transitions: inContext ? transitions.pack() : NO_TRANSITIONS,
    };
    if (round >= ROUNDS_WITHOUT_CONTEXT) data = withRanker(data, corpus);
  }
  return data;
}
