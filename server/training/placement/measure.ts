import { Argument, Command } from 'commander';
import Papa from 'papaparse';
import { parseKey } from '../../src/core/exercise/key';
import { loadEnglishAnalyser, loadEnglishLevel } from '../../src/service/models';
import { readBuiltModel } from '../english/models';
import { readData } from '../files';
import { readAsag, readCows, readEllipse, readIcle, readMerlin, readWriteAndImprove } from './corpora';
import { compareWithRatings } from './english-measure';
import { simulateClass } from './simulate';

const CORRECTED = { merlin: readMerlin, cows: readCows, 'write-and-improve': readWriteAndImprove };
const RATED = {
  'write-and-improve-train': (folder: string) => readWriteAndImprove(folder, 'train').essays,
  'write-and-improve-dev': (folder: string) => readWriteAndImprove(folder, 'dev').essays,
  asag: readAsag,
  icle: readIcle,
  ellipse: readEllipse,
};

const program = new Command('measure:placement').description(
  'Measures placement, and makes tables for “seder evaluate”.',
);

program
  .command('table')
  .description('write a corpus as a responses table, with one text for each learner')
  .addArgument(new Argument('<corpus>').choices(Object.keys(CORRECTED)))
  .argument('<folder>')
  .option('--learners <count>', 'keep only so many learners', Number)
  .action((corpus: keyof typeof CORRECTED, folder: string, { learners }: { learners?: number }) => {
    const essays = new Map(CORRECTED[corpus](folder).essays.map((essay) => [essay.learner, essay]));
    const columns = ['learner', 'level', 'answer', 'correction'];
    console.log(Papa.unparse([...essays.values()].slice(0, learners), { columns }));
  });

program
  .command('simulate')
  .description('write a responses table of simulated learners')
  .argument('<key>')
  .argument('<learners>', 'how many', Number)
  .action((key: string, learners: number) => {
    process.stdout.write(simulateClass(parseKey(readData(key)), learners));
  });

program
  .command('english')
  .description('compare the estimate for free English, and text length, with a corpus’s levels or marks')
  .addArgument(new Argument('<corpus>').choices(Object.keys(RATED)))
  .argument('<folder>')
  .action(async (corpus: keyof typeof RATED, folder: string) => {
    const levelOf = await loadEnglishLevel(readBuiltModel, await loadEnglishAnalyser(readBuiltModel));
    compareWithRatings(RATED[corpus](folder), levelOf);
  });

await program.parseAsync();
