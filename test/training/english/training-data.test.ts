import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../../server/src/core/learning/random';
import { correctedTokens } from '../../../server/src/formats/corpora/m2';
import { loadEnglishAnalyser } from '../../../server/src/service/models';
import { SimulatedLearner } from '../../../server/training/english/articles/simulate';
import { readCorpus } from '../../../server/training/english/corpus';
import { ARTICLE_ERRORS, errorsIn } from '../../../server/training/english/scoring';
import { readModel } from '../../support/models';

describe('the simulated learner', () => {
  it('makes article mistakes and others, whose corrections lead back to the original', async () => {
    const analyser = await loadEnglishAnalyser(readModel);
    const [sentence] = analyser.analyse('Children need a quiet room and good advice in the evening.').sentences;
    const learner = new SimulatedLearner(seededRandom(1));
    const rewritten = Array.from({ length: 300 }, () => learner.write(sentence));
    for (const { tokens, annotations } of rewritten) {
      const corrected = correctedTokens(tokens, annotations.get(0)).join(' ');
      assert.equal(corrected.toLowerCase(), 'children need a quiet room and good advice in the evening .');
    }
    const articleErrors = rewritten.flatMap((written) => errorsIn(written, ARTICLE_ERRORS)[0][1]);
    assert.ok(articleErrors.length > 50);
    assert.ok(rewritten.flatMap(({ annotations }) => annotations.get(0)).length > articleErrors.length + 50);
  });
});

describe('a corpus', () => {
  it('puts each document in just one part', () => {
    const folder = mkdtempSync(join(tmpdir(), 'seder-corpus-'));
    const documents = Array.from({ length: 500 }, (_, i) => `Story ${i}.\r\nIts second paragraph.`);
    writeFileSync(join(folder, 'stories.txt'), documents.join('\r\n\r\n'));
    const parts = ['training', 'tuning', 'test'].map((part) => [...readCorpus(folder, part)]);
    rmSync(folder, { recursive: true });
    assert.ok(parts.every((part) => part.length > 0));
    assert.deepEqual(
      parts
        .flat()
        .map(({ paragraphs }) => paragraphs.join('\r\n'))
        .sort(),
      documents.sort(),
    );
  });
});
