import { Command } from 'commander';
import { ENGLISH_LEVEL_FORMAT, loadEnglishAnalyser } from '../../src/service/models';
import { readBuiltModel } from '../english/models';
import { readM2Files } from '../english/scoring';
import { saveModel } from '../files';
import { trainDetector } from './english-detector';
import { calibrate } from './english-level';

await new Command('train:level')
  .description('Builds server/models/english-level.bin.')
  .argument('<text>', 'folder of plain English text')
  .argument('<learner>', 'folder with the CEFR-J and Octanove vocabulary profiles, REALEC and ErAConD')
  .argument('<merlin>', 'folder of MERLIN’s German texts')
  .action(async (text: string, learner: string, merlin: string) => {
    const analyser = await loadEnglishAnalyser(readBuiltModel);
    const detector = trainDetector(text, readM2Files(learner, /realec|eracond/), analyser);
    const model = calibrate(detector, { text, learner, merlin }, analyser);
    console.log(model.norms, model.scale);
    await saveModel(ENGLISH_LEVEL_FORMAT, model);
  })
  .parseAsync();
