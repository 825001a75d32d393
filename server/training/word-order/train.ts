import { Command } from 'commander';
import type { Token } from '../../src/core/english/analyser';
import { tokenise } from '../../src/core/english/tokens';
import type { WordOrderModel } from '../../src/core/english/word-order/detector';
import { proposeMistakes } from '../../src/core/english/word-order/moves';
import type { Pattern } from '../../src/core/english/word-order/patterns';
import { seededRandom } from '../../src/core/learning/random';
import { trainRanker, type Choice } from '../../src/core/learning/ranker';
import { correctedTokens } from '../../src/formats/corpora/m2';
import { loadEnglishAnalyser, WORD_ORDER_FORMAT } from '../../src/service/models';
import { readCorpus } from '../english/corpus';
import { detokenise } from '../../src/formats/corpora/detokenise';
import { readBuiltModel } from '../english/models';
import { readM2Files } from '../english/scoring';
import { saveModel } from '../files';
import { setBars } from './bars';
import { ExampleMaker } from './examples';
import { everydayShare, taggedSentences } from './native';

const SEED = 1;
const RANKER = { bits: 21, epochs: 3, learningRate: 0.08, decay: 0.0005, seed: SEED };
const OPEN_LEARNER_SETS = /realec|eracond/;

/** No pattern gets more than one made-up mistake in this many tokens, which keeps the commonest from filling memory. */
const TOKENS_A_MISTAKE = 800;

/** The share of each pattern's possible mistakes to make. */
function mistakeShares(sentences: Iterable<readonly Token[]>): (pattern: Pattern) => number {
  const counts = new Map<Pattern, number>();
  let tokenCount = 0;
  for (const tokens of sentences) {
    tokenCount += tokens.length;
    for (const { pattern } of proposeMistakes(tokens)) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  return (pattern) => Math.min(1, tokenCount / TOKENS_A_MISTAKE / (counts.get(pattern) ?? 0));
}

async function train(text: string, learner: string): Promise<void> {
  const analyser = await loadEnglishAnalyser(readBuiltModel);
  const tuning = [...taggedSentences(readCorpus(text, 'tuning', everydayShare), analyser)];
  const maker = new ExampleMaker(analyser, mistakeShares(tuning), seededRandom(SEED));

  const choices: Choice[] = [];
  for (const { tokens, annotations } of readM2Files(learner, OPEN_LEARNER_SETS)) {
    const [edits] = annotations.values();
    const corrected = tokenise(detokenise(correctedTokens(tokens, edits)).text);
    for (const sentence of analyser.analyse(detokenise(tokens).text).sentences) {
      choices.push(...maker.fromLearner(sentence.tokens, corrected));
    }
  }
  for (const tokens of taggedSentences(readCorpus(text, 'training', everydayShare), analyser)) {
    choices.push(...maker.fromNative(tokens));
  }
  console.error(`Training on ${choices.length} examples.`);

  const ranker = trainRanker(choices, RANKER);
  await saveModel(WORD_ORDER_FORMAT, { ranker, bars: setBars(ranker, tuning) } satisfies WordOrderModel);
}

await new Command('train:word-order')
  .description('Builds server/models/english-word-order.bin. The tagger must be built first.')
  .argument('<text>', 'folder of plain English text')
  .argument('<learner>', 'folder of learner corpora; only the M2 files named *realec* and *eracond* are read')
  .action(train)
  .parseAsync();
