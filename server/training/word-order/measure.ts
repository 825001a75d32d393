import { Command, Option } from 'commander';
import { WordOrderDetector } from '../../src/core/english/word-order/detector';
import { SENSITIVITIES, type Sensitivity } from '../../src/core/text/prose';
import { loadEnglishAnalyser, loadWordOrderModel } from '../../src/service/models';
import { readBuiltModel } from '../english/models';
import { printAddedFeatures } from './added/experiment';
import { readUncorrectedEssays } from './learners';
import { DetectorReport } from './measure-detector';
import { runPaperExperiments } from './paper/experiments';
import { PairFeatures } from './paper/features';

const [analyser, model] = await Promise.all([loadEnglishAnalyser(readBuiltModel), loadWordOrderModel(readBuiltModel)]);
const report = new DetectorReport(analyser, new WordOrderDetector(model, analyser));

const program = new Command('measure:word-order').description('Measures the word-order check.');

program
  .command('learners')
  .description('precision, recall and false alarms on W&I, FCE and CWEB, and each pattern’s precision')
  .argument('<learner>', 'folder of learner corpora')
  .addOption(new Option('--sensitivity <level>').choices(SENSITIVITIES).default('normal'))
  .action((folder: string, options: { sensitivity: Sensitivity }) => report.printLearners(folder, options.sensitivity));

program
  .command('essays')
  .description('the alarms in the uncorrected essays of ELLIPSE, ICLE and ASAG, as TSV, for someone to judge')
  .argument('<learner>', 'folder of learner corpora')
  .action((folder: string) => report.printAlarms(readUncorrectedEssays(folder)));

program
  .command('native')
  .description('alarms and speed on the held-out documents')
  .argument('<text>', 'folder of plain English text')
  .action((folder: string) => report.printNative(folder));

program
  .command('paper')
  .description('the paper’s tables 1 to 6 and figure 1')
  .argument('<learner>', 'folder of learner corpora')
  .option('--figure <file>', 'where to write figure 1, as SVG')
  .action((folder: string, { figure }: { figure?: string }) =>
    runPaperExperiments(folder, new PairFeatures(analyser), figure),
  );

program
  .command('single')
  .description('the Single corpus’s accuracy with added features')
  .argument('<text>', 'folder of plain English text')
  .argument('<learner>', 'folder of learner corpora')
  .action((text: string, learner: string) => printAddedFeatures(text, learner, analyser, model.ranker));

await program.parseAsync();
