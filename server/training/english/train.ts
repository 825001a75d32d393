import { Command } from 'commander';
import type { ArticleModel } from '../../src/core/english/articles/checker';
import { ArticleClassifier } from '../../src/core/english/articles/classifier';
import { CORRECTIONS } from '../../src/core/english/articles/decision';
import { seededRandom } from '../../src/core/learning/random';
import { ARTICLES_FORMAT, loadArticleModel, loadEnglishAnalyser, TAGGER_FORMAT } from '../../src/service/models';
import { saveModel } from '../files';
import { trainClassifier } from './articles/classifier';
import { trainDecision } from './articles/decision';
import { isEncyclopedia, readCorpus } from './corpus';
import { readBuiltModel } from './models';
import { printTable } from './report';
import { readM2Files } from './scoring';
import { trainTagger } from './tagger/train';
import { readTreebanks } from './tagger/treebank';

const SEED = 1;

const program = new Command('train:english').description('Builds the English models in server/models.');

program
  .command('tagger')
  .description('train the tagger and chunker')
  .argument('<text>', 'folder of plain English text')
  .argument('<treebanks>', 'folder of CoNLL-U files; those named *train* and *pud* are learned from')
  .action(async (text: string, treebanks: string) => {
    const documents = [...readCorpus(text, 'training', (genre) => (isEncyclopedia(genre) ? 0.05 : 0.25))];
    const paragraphs = documents.flatMap((document) => document.paragraphs);
    await saveModel(TAGGER_FORMAT, trainTagger(readTreebanks(treebanks, /train|pud/), paragraphs, seededRandom(SEED)));
  });

program
  .command('articles')
  .description('train the article classifier, and then its decision stage')
  .argument('<text>', 'folder of plain English text')
  .argument('[learner]', 'folder of M2 files; only the openly licensed *realec* and *eracond* are learned from')
  .option('--decision-only', 'keep the present classifier')
  .action(async (text: string, learner: string | undefined, options: { decisionOnly?: true }) => {
    const analyser = await loadEnglishAnalyser(readBuiltModel);
    const corrected = learner === undefined ? [] : readM2Files(learner, /realec|eracond/);
    const classifier = options.decisionOnly
      ? (await loadArticleModel(readBuiltModel)).classifier
      : trainClassifier(text, analyser, seededRandom(SEED));
    const decision = trainDecision(text, corrected, analyser, new ArticleClassifier(classifier), seededRandom(SEED));
    await saveModel(ARTICLES_FORMAT, { classifier, ...decision } satisfies ArticleModel);
    const { low, normal, high } = decision.bars;
    const rows = CORRECTIONS.map((kind) => [kind, ...[low, normal, high].map((bars) => bars[kind].toFixed(2))]);
    printTable('Bars', [['Correction', 'low', 'normal', 'high'], ...rows]);
  });

await program.parseAsync();
