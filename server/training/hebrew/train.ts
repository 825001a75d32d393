import { Examiner } from '../../src/core/hebrew/checks/examiner';
import type { HebrewModel } from '../../src/core/hebrew/model';
import { HEBREW_FORMAT } from '../../src/service/models';
import { saveModel } from '../files';
import { roomyTagger, trainAnalyser, withRanker } from './analyser';
import { readCorpus } from './corpus';
import { bedsFor, commonWords, trainJudge } from './judge';
import { compileLexemes } from './lexicon/compile';
import { thresholdsFor } from './thresholds';
import { countUsage } from './usage';

const data = process.argv.at(2);
if (!data) throw new Error('Usage: npm run train:hebrew -- DATA');

const corpus = readCorpus(data);
console.error('Compiling the lexicon and training the tagger…');
const counted = trainAnalyser(compileLexemes(data, corpus), corpus);
console.error('Counting usage and training the judge…');
const { usage, government } = countUsage(roomyTagger(counted), corpus);
const analyser = withRanker({ ...counted, usage }, corpus);
const tagger = roomyTagger(analyser);
const examiner = new Examiner(tagger, usage, new Map(government));
const judge = trainJudge(examiner, bedsFor(tagger, corpus.practice, commonWords(corpus.words)));
const thresholds = thresholdsFor(examiner, judge, corpus.calibration);
console.error(`Thresholds, from ${corpus.calibration.length} sentences:`, thresholds);
await saveModel(HEBREW_FORMAT, { ...analyser, government, judge, thresholds } satisfies HebrewModel);
