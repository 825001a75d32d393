import assert from 'node:assert/strict';
import { folderOf, seder } from '../support/programs';

const TABLE =
  'answer,correction\nTell me where is the bank.,Tell me where the bank is.\nShe have a cat.,She has a cat.\n';

describe('seder mine', () => {
  const folder = folderOf({
    'class.csv': TABLE,
    'empty.csv': 'answer,correction\n',
    'empty.m2': '',
    'same.csv': 'answer,correction\nAll is well.,All is well.\n',
    'same.m2': 'S All is well .\n',
  });
  const run = (...args) => seder(folder, ...args);

  it('counts the kinds of pair and lists the mistakes', () => {
    const { counts, mistakes } = JSON.parse(run('mine', 'class.csv', '--format', 'json').stdout);
    assert.deepEqual(counts, { 'word order only': 1, 'other only': 1, both: 0 });
    assert.deepEqual(mistakes, [{ name: 'Indirect question', count: 1 }]);
    assert.match(run('mine', 'class.csv').stdout, /Indirect question: 1 sentence\n {2}- Tell me where is the bank/);
  });

  it('writes a key that makes a handout', () => {
    assert.equal(run('mine', 'class.csv', '--out', 'review.sederkey').status, 0);
    assert.match(run('handout', 'review.sederkey').stdout, /^words: .*bank/m);
  });

  for (const [file, cause] of [
    ['empty.csv', 'this file has no answer with a correction'],
    ['empty.m2', 'this file has no answer with a correction'],
    ['same.csv', 'no sentence in this file differs from its correction'],
    ['same.m2', 'no sentence in this file differs from its correction'],
  ]) {
    it(`says why ${file} has nothing to mine`, () => {
      const { status, stderr } = run('mine', 'class.csv', file);
      assert.deepEqual([status, stderr], [2, `seder: ${file}: There is nothing to mine: ${cause}.\n`]);
    });
  }
});
