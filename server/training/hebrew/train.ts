import { Examiner } from '../../src/core/hebrew/checks/examiner';
import type { HebrewModel } from '../../src/core/hebrew/model';
import { HEBREW_MODEL } from '../../src/service/hebrew';
import { saveModel } from '../files';
import { taggerOf, trainAnalyser } from './analyser';
import { readCorpus } from './corpus';
import { bedsFor, commonWords, trainJudge } from './judge';
import { compileLexemes } from './lexicon/compile';
import { countUsage } from './usage';

const data = process.argv.at(2);
if (!data) throw new Error('Usage: npm run train:hebrew -- DATA');

const corpus = readCorpus(data);
console.error('Compiling the lexicon and training the tagger…');
const analyser = trainAnalyser(compileLexemes(data, corpus), corpus);
console.error('Counting usage and training the judge…');
const tagger = taggerOf(analyser);
const { usage, government } = countUsage(tagger, corpus);
const beds = bedsFor(tagger, corpus.practice, commonWords(corpus.words));
const judge = trainJudge(new Examiner(tagger, usage, new Map(government)), beds);
await saveModel(HEBREW_MODEL, { ...analyser, usage, government, judge } satisfies HebrewModel);
