import { HEBREW_MODEL } from '../../src/service/hebrew';
import { saveModel } from '../files';
import { trainAnalyser } from './analyser';
import { readCorpus } from './corpus';
import { compileLexemes } from './lexicon/compile';

const data = process.argv.at(2);
if (!data) throw new Error('Usage: npm run train:hebrew -- DATA');

const corpus = readCorpus(data);
await saveModel(HEBREW_MODEL, trainAnalyser(compileLexemes(data, corpus), corpus));
