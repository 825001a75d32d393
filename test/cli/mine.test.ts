import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, seder } from '../support/programs';

const TABLE =
  'answer,correction\nTell me where is the bank.,Tell me where the bank is.\nShe have a cat.,She has a cat.\n';

const ESSAY = 'My town is small.\n';

describe('seder mine', () => {
  const folder = folderOf({
    'class.csv': TABLE,
    'empty.csv': 'answer,correction\n',
    'empty.m2': '',
    'essay.md': ESSAY,
    'essay.txt': ESSAY,
    'other.csv': TABLE,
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
    ['empty.csv', 'answer with a correction'],
    ['empty.m2', 'answer with a correction'],
    ['same.csv', 'sentence that differs from its correction'],
    ['same.m2', 'sentence that differs from its correction'],
  ]) {
    it(`says why ${file} has nothing to mine, and mines the others`, () => {
      const { status, stdout, stderr } = run('mine', file, 'class.csv');
      assert.deepEqual([status, stderr], [0, `seder: ${file}: this file has no ${cause}.\n`]);
      assert.match(stdout, /^2 corrected sentences/);
    });
  }

  it('fails if no file has anything to mine', () => {
    const { status, stdout, stderr } = run('mine', 'same.csv');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /There is nothing to mine/);
  });

  it('names a file that it cannot read, and mines the others', () => {
    const { status, stdout, stderr } = run('mine', 'lost.csv', 'class.csv');
    assert.deepEqual([status, stderr], [2, 'seder: lost.csv: There is no such file or folder.\n']);
    assert.match(stdout, /^2 corrected sentences/);
  });

  it('writes no text under the name of a workbook', () => {
    assert.match(run('mine', 'class.csv', '--out', 'report.xlsx').stderr, /writes no \.xlsx file/);
    assert.ok(!existsSync(join(folder, 'report.xlsx')));
  });

  it('replaces its own report, and no other file', () => {
    const status = (out, format = 'text') => run('mine', 'class.csv', '--format', format, '--out', out).status;
    assert.deepEqual([status('report.md', 'json'), status('report.md'), status('report.md')], [0, 0, 0]);
    for (const [name, content] of Object.entries({ 'essay.md': ESSAY, 'essay.txt': ESSAY, 'other.csv': TABLE }))
      assert.deepEqual([status(name), readFileSync(join(folder, name), 'utf8')], [2, content]);
  });
});
