import { join } from 'node:path';
import { Command } from 'commander';
import { articleChecker } from '../../src/core/english/articles/checker';
import { ArticleClassifier } from '../../src/core/english/articles/classifier';
import { englishChecker } from '../../src/core/english/checker';
import { WordOrderDetector } from '../../src/core/english/word-order/detector';
import { seededRandom } from '../../src/core/learning/random';
import { DEFAULT_PROSE_OPTIONS, SENSITIVITIES, type Sensitivity } from '../../src/core/text/prose';
import { loadArticleModel, loadEnglishAnalyser, loadWordOrderModel } from '../../src/service/models';
import { printNativeFigures } from './articles/measure-native';
import { readBuiltModel } from './models';
import { measureAgreement, RULES } from './paper/agreement';
import { runPaperExperiments } from './paper/experiments';
import { printErrorsByLanguage } from './paper/first-languages';
import { percent, printTable } from './report';
import { ARTICLE_ERRORS, asFreeText, readM2Files, score } from './scoring';
import { measureTagger } from './tagger/measure';
import { readTreebanks, withoutArticles } from './tagger/treebank';

const SEED = 1;
const LEARNER_SETS = { 'W&I dev': /[ABC]\.dev/, 'FCE dev': /fce\.dev/ };
const TREEBANKS = { 'EWT test': /ewt.*test/, 'ESLSpok test': /eslspok.*test/ };

const [loadingStart, cpuAtStart] = [performance.now(), process.cpuUsage()];
const [analyser, model] = await Promise.all([loadEnglishAnalyser(readBuiltModel), loadArticleModel(readBuiltModel)]);
const [loadingTime, loadingCpu] = [performance.now() - loadingStart, process.cpuUsage(cpuAtStart)];
const checker = articleChecker(model, analyser);
const classifier = new ArticleClassifier(model.classifier);

const wordOrder = new WordOrderDetector(await loadWordOrderModel(readBuiltModel), analyser);
const allChecks = englishChecker(analyser, wordOrder, checker);

const checkingAt = (sensitivity: Sensitivity) =>
  asFreeText((paragraph) =>
    allChecks(paragraph, { ...DEFAULT_PROSE_OPTIONS, sensitivity }).filter(({ code }) => code.startsWith('en.article')),
  );

const program = new Command('measure:english').description('Measures the English models in server/models.');

program
  .command('tagger')
  .description('tags and noun phrases on the treebanks’ test parts')
  .argument('<learner>', 'folder of treebanks and learner corpora')
  .action((folder: string) => {
    const rows = Object.entries(TREEBANKS).map(([name, files]) => {
      const sentences = readTreebanks(folder, files);
      const results = [sentences, sentences.map(withoutArticles)].map((set) => measureTagger(analyser, set));
      return [name, ...results.flatMap(({ tags, phrases }) => [percent(tags), percent(phrases)])];
    });
    printTable('Tagger', [
      ['Treebank', 'Tags', 'Phrases, F1', 'Tags without articles', 'Phrases without articles'],
      ...rows,
    ]);
  });

program
  .command('learners')
  .description('precision, recall, false alarms and agreement on W&I, FCE and CWEB')
  .argument('<learner>', 'folder of treebanks and learner corpora')
  .action((folder: string) => {
    const rows = Object.entries({ ...LEARNER_SETS, 'CWEB dev': /CWEB/ }).flatMap(([name, files]) => {
      const sentences = readM2Files(folder, files);
      return SENSITIVITIES.map((sensitivity) => {
        const { alarms, precision, recall, f05, falseAlarmRate } = score(
          sentences,
          checkingAt(sensitivity),
          ARTICLE_ERRORS,
        );
        return [name, sensitivity, alarms, ...[precision, recall, f05].map(percent), falseAlarmRate.toFixed(2)];
      });
    });
    printTable('Learners', [
      ['Set', 'Sensitivity', 'Alarms', 'Precision', 'Recall', 'F0.5', 'False alarms in 1,000 words'],
      ...rows,
    ]);
    const agreement = Object.entries(LEARNER_SETS).map(([name, files]) => [
      name,
      ...measureAgreement(readM2Files(folder, files), analyser, classifier, checkingAt('normal')),
    ]);
    printTable('Agreement', [['Set', ...RULES], ...agreement]);
  });

program
  .command('native')
  .description('accuracy, alarms and speed on the held-out documents')
  .argument('<text>', 'folder of plain English text')
  .action((folder: string) => {
    printNativeFigures(folder, analyser, classifier, checker);
    const cpuTime = (loadingCpu.user + loadingCpu.system) / 1000;
    console.log(`Both models loaded in ${loadingTime.toFixed(0)} ms, with ${cpuTime.toFixed(0)} ms of CPU time.`);
  });

program
  .command('paper')
  .description('the paper’s tables 1 to 5')
  .argument('<text>', 'folder of plain English text')
  .argument('<learner>', 'folder of treebanks and learner corpora')
  .action((text: string, learner: string) => {
    printErrorsByLanguage(
      ['train', 'dev'].map((part) => join(learner, 'fce', `fce.${part}.json.gz`)),
      analyser,
    );
    runPaperExperiments(text, analyser, classifier, seededRandom(SEED));
  });

await program.parseAsync();
