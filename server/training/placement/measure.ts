import { Argument, Command } from 'commander';
import Papa from 'papaparse';
import { parseKey } from '../../src/core/exercise/key';
import { agreementOf } from '../../src/core/learning/intervals';
import { confusion } from '../../src/core/learning/metrics';
import { CEFR } from '../../src/core/placement/english/estimate';
import { loadEnglishAnalyser } from '../../src/service/english-articles';
import { loadEnglishLevel } from '../../src/service/placement-english';
import { readBuiltModel } from '../english/models';
import { readData } from '../files';
import { readAsag, readCows, readMerlin, readWriteAndImprove } from './corpora';
import { simulateClass } from './simulate';

const CORRECTED = { merlin: readMerlin, cows: readCows, 'write-and-improve': readWriteAndImprove };
const ENGLISH = { 'write-and-improve': readWriteAndImprove, asag: readAsag };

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
    console.log(Papa.unparse([...essays.values()].slice(0, learners)));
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
  .description('compare the estimate for free English with a corpus’s levels')
  .addArgument(new Argument('<corpus>').choices(Object.keys(ENGLISH)))
  .argument('<folder>')
  .action(async (corpus: keyof typeof ENGLISH, folder: string) => {
    const levelOf = await loadEnglishLevel(readBuiltModel, await loadEnglishAnalyser(readBuiltModel));
    const { essays } = ENGLISH[corpus](folder);
    const pairs = essays.flatMap(({ answer, level }): [number, number][] => {
      const estimate = levelOf(answer.split('\n'));
      return estimate ? [[CEFR.indexOf(level), CEFR.indexOf(estimate.label)]] : [];
    });
    const { confusion: matrix, ...figures } = agreementOf(confusion(CEFR.length, pairs));
    console.log(`${pairs.length} of ${essays.length} texts get an estimate.`);
    console.table(figures);
    console.table(Object.fromEntries(matrix.map((row, level) => [CEFR[level], row])));
  });

await program.parseAsync();
