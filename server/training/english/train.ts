import { Command } from 'commander';
import { seededRandom } from '../../src/core/learning/random';
import { TAGGER_FORMAT } from '../../src/service/english-articles';
import { saveModel } from '../files';
import { readCorpus, isEncyclopedia } from './corpus';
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

await program.parseAsync();
