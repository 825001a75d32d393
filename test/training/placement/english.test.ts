import assert from 'node:assert/strict';
import { mean } from '../../../server/src/core/learning/metrics';
import { seededRandom } from '../../../server/src/core/learning/random';
import { levelBy } from '../../../server/src/core/placement/english/scale';
import { buildWordTable } from '../../../server/src/core/english/word-table';
import { hashText } from '../../../server/src/core/learning/hash';
import { parseM2 } from '../../../server/src/formats/corpora/m2';
import { loadEnglishAnalyser } from '../../../server/src/service/models';
import { anchorScale } from '../../../server/training/placement/english-scale';
import { Slips } from '../../../server/training/placement/english-slips';
import { readModel } from '../../support/models';

describe('slips copied from learners', () => {
  const frequencies = buildWordTable(new Map(['the', 'on', '.'].map((word) => [hashText(word), 20])));
  const usage = { frequencies, runs: new Uint8Array(1) };

  /** The paragraph with one learner's mistake made wherever it can be, and each fault marked before its token. */
  async function spoiled(sentence, edit, paragraph) {
    const { lexicon } = await loadEnglishAnalyser(readModel);
    const corrected = parseM2(`S ${sentence}\nA ${edit}|||REQUIRED|||-NONE-|||0`);
    const slips = new Slips(corrected, { lexicon, usage, spellings: ['cat', 'cats'] }, seededRandom(1));
    const { text, faults } = slips.spoil(paragraph, 10);
    return text.replace(/./g, (letter, at) => (faults.has(at) ? `[${faults.get(at)}]${letter}` : letter));
  }

  it('blames a missing word on the next', async () => {
    assert.equal(await spoiled('I saw moon', '2 2|||M|||the', 'Shut the door.'), 'Shut [grammar]door.');
  });

  it('copies a small word as it was, and a wrong form by its kind', async () => {
    assert.equal(await spoiled('It is in TV', '2 3|||R|||on', 'Come on Monday.'), 'Come [grammar]in Monday.');
    assert.equal(await spoiled('two dog', '1 2|||R|||dogs', 'We feed cats.'), 'We feed [grammar]cat.');
  });

  it('runs a sentence on into the next', async () => {
    assert.equal(
      await spoiled('Go , I said', '1 2|||R|||.', 'We left. They came.'),
      'We left[punctuation], they came.',
    );
  });
});

describe('the scale for English', () => {
  const text = (mistakes, range) => ({ mistakes, vocabulary: 0.8, wordsInSentence: 15, range });

  it('puts intermediate learners between B1 and B2, and edited prose at C2', () => {
    const learners = [text(0.4, 80), text(1, 100), text(1.6, 90)];
    const edited = [text(0, 120), text(0.2, 130)];
    const scale = anchorScale([-1, 0.5, 0.5, 1], learners, edited);
    const levels = [learners, edited].map((texts) => mean(texts.map((each) => levelBy(scale, each))).toFixed(6));
    assert.deepEqual(levels.map(Number), [2.5, 5]);
  });
});
