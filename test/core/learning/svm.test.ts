import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../../server/src/core/learning/random';
import { margin, rankFeatures, trainSvm, withTopFeatures } from '../../../server/src/core/learning/svm';

const SIZE = 40;

/** Feature 0 speaks for the positive class and feature 1 against it. The others are noise, as is one label in ten. */
function noisyExamples(count) {
  const random = seededRandom(7);
  return Array.from({ length: count }, () => {
    const truth = random() < 0.5;
    const noise = [...Array(SIZE).keys()].filter((feature) => feature > 1 && random() < 0.2);
    return { features: [truth ? 0 : 1, ...noise], positive: random() < 0.1 ? !truth : truth };
  });
}

/** The weights, then the bias, that LIBLINEAR gives. */
function liblinearWeights(examples, cost) {
  const folder = mkdtempSync(join(tmpdir(), 'seder-svm-'));
  try {
    const lines = examples.map(({ features, positive }) =>
      [positive ? '+1' : '-1', ...features.map((feature) => `${feature + 1}:1`)].join(' '),
    );
    writeFileSync(join(folder, 'data'), `${lines.join('\n')}\n`);
    execFileSync('liblinear-train', `-q -s 3 -B 1 -e 0.00001 -c ${cost} data model`.split(' '), { cwd: folder });
    const [header, weights] = readFileSync(join(folder, 'model'), 'utf8').split('\nw\n');
    assert.match(header, /label 1 -1/);
    return weights.trim().split(/\s+/).map(Number);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe('the linear SVM', () => {
  it('puts separable examples on the margin', () => {
    const examples = [
      { features: [0], positive: true },
      { features: [1], positive: false },
    ];
    const svm = trainSvm(examples, 2, { cost: 10, tolerance: 1e-9 });
    assert.ok(Math.abs(margin(svm, [0]) - 1) < 1e-6 && Math.abs(margin(svm, [1]) + 1) < 1e-6);
  });

  it('selects the features that matter', () => {
    const examples = noisyExamples(300);
    const ranking = rankFeatures(trainSvm(examples, SIZE));
    assert.deepEqual([ranking.positive[0], ranking.negative[0]], [0, 1]);
    assert.deepEqual(
      withTopFeatures(examples, ranking, 1).map(({ features }) => features),
      examples.map(({ features }) => features.slice(0, 1)),
    );
  });

  it('finds the weights that LIBLINEAR finds', function () {
    if (spawnSync('liblinear-train').error) this.skip();
    const examples = noisyExamples(300);
    for (const cost of [0.01, 0.1]) {
      const { weights, bias } = trainSvm(examples, SIZE, { cost, tolerance: 1e-5 });
      const expected = liblinearWeights(examples, cost);
      assert.equal(expected.length, SIZE + 1);
      [...weights, bias].forEach((weight, i) => assert.ok(Math.abs(weight - expected[i]) < 1e-3, `weight ${i}`));
    }
  });
});
