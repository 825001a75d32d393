import { Command } from 'commander';
import { mean } from '../../src/core/learning/metrics';
import { weigh, WEIGHTS, type EnglishLevelModel } from '../../src/core/placement/english/estimate';
import { wordLevels } from '../../src/core/placement/english/vocabulary';
import { loadEnglishAnalyser } from '../../src/service/english-articles';
import { ENGLISH_LEVEL_FORMAT } from '../../src/service/placement-english';
import { readBuiltModel } from '../english/models';
import { readM2Files } from '../english/scoring';
import { saveModel } from '../files';
import { readMerlin } from './corpora';
import { calibrateGrammar, countRuns } from './english-grammar';
import { beginnersStyle, calibrateStyle, editedPassages, readWordLevels } from './english-level';

await new Command('train:level')
  .description('Builds server/models/english-level.bin.')
  .argument('<text>', 'folder of plain English text')
  .argument(
    '<learner>',
    'folder with the CEFR-J and Octanove vocabulary profiles, and the M2 files of REALEC and ErAConD',
  )
  .argument('<merlin>', 'folder of MERLIN’s German texts')
  .action(async (text: string, learner: string, merlin: string) => {
    const { lexicon } = await loadEnglishAnalyser(readBuiltModel);
    const [words, runs] = [readWordLevels(learner), countRuns(text, lexicon)];
    const [edited, levelled] = [editedPassages(text), readMerlin(merlin)];
    const scales = {
      words,
      runs,
      editedVocabulary: mean(edited.map((sample) => mean(wordLevels(sample.words, words)))),
      style: calibrateStyle(levelled),
      grammar: calibrateGrammar({ edited, corrected: readM2Files(learner, /realec|eracond/), levelled }, runs, lexicon),
    };
    const ends = {
      // By vocabulary and by grammar a beginner is at level 0.
      lowest: WEIGHTS.style * beginnersStyle(levelled, scales.style),
      highest: mean(edited.map((sample) => weigh(sample, scales, lexicon).total)),
    };
    await saveModel(ENGLISH_LEVEL_FORMAT, { ...scales, ends } satisfies EnglishLevelModel);
  })
  .parseAsync();
