import assert from 'node:assert/strict';
import { tokenise } from '../../../server/src/core/english/tokens';
import { WordOrderDetector } from '../../../server/src/core/english/word-order/detector';
import { seededRandom } from '../../../server/src/core/learning/random';
import { trainRanker } from '../../../server/src/core/learning/ranker';
import { rankFeatures, trainSvm } from '../../../server/src/core/learning/svm';
import { loadEnglishAnalyser } from '../../../server/src/service/models';
import { setBars } from '../../../server/training/word-order/bars';
import { ExampleMaker } from '../../../server/training/word-order/examples';
import { crossValidate, selecting, toDataset } from '../../../server/training/word-order/paper/validation';
import { readModel } from '../../support/models';

const analyser = await loadEnglishAnalyser(readModel);
const sentenceOf = (text) => analyser.analyse(text).sentences[0];
const newMaker = () => new ExampleMaker(analyser, () => 1, seededRandom(1));

describe('training the word-order ranker', () => {
  it('learns a mistake from correct text alone, unless native text has it too', () => {
    const maker = newMaker();
    const { tokens } = sentenceOf('We will always help them.');
    const ranker = trainRanker(Array.from({ length: 50 }, () => [...maker.fromNative(tokens)]).flat());
    const wrong = sentenceOf('We always will help them.');
    const detect = (native) =>
      new WordOrderDetector({ ranker, bars: setBars(ranker, native) }, analyser).detect(wrong, 'normal');
    assert.equal(detect([tokens]).length, 1);
    assert.equal(detect([wrong.tokens]).length, 0);
  });

  it('takes a learner’s move for right only if the correction makes it', () => {
    const { tokens } = sentenceOf('We always will help them.');
    const rightFor = (corrected) => [...newMaker().fromLearner(tokens, tokenise(corrected))].map(({ right }) => right);
    assert.deepEqual(rightFor('We will always help him.'), [[1]]);
    assert.deepEqual(rightFor('We always help them.'), [[0]]);
  });
});

describe('cross-validation with feature selection', () => {
  it('finds a pattern in pure noise only when features are ranked on all the data', () => {
    const random = seededRandom(1);
    const noise = () => Array.from({ length: 40 }, () => String(Math.floor(random() * 2000)));
    const dataset = toDataset(Array.from({ length: 400 }, () => ({ names: noise(), positive: random() < 0.5 })));
    const onAll = rankFeatures(trainSvm(dataset.examples, dataset.names.length));
    assert.ok(crossValidate(dataset, selecting([200], onAll))[0].accuracy > 0.8);
    assert.ok(crossValidate(dataset, selecting([200]))[0].accuracy < 0.6);
  });
});
