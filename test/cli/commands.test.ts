import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, SEDER, seder } from '../support/programs';

const KEY = 'language: de\n# a\n= Wir gehen heute schwimmen.\n';
const sheet = (answer, key = 'k.sederkey') => `key: ${key}\nlearner: Sample\n# a\n> ${answer}\n`;

describe('the seder command', () => {
  const folder = folderOf({
    'k.sederkey': KEY,
    '.history/right.seder': sheet('Wir'),
    'right.seder': sheet('wir gehen heute schwimmen'),
    'wrong.seder': sheet('😀 Wir heute gehen schwimmen.').replaceAll('\n', '\r\n'),
  });
  const run = (...args) => seder(folder, ...args);

  it('exits with 0 for nothing found, 1 for a finding and 2 for a job not done', () => {
    assert.deepEqual(
      [
        ['check', 'right.seder'],
        ['check', 'wrong.seder'],
        ['check', 'wrong.seder', 'gone.seder'],
        ['check', '--format', 'yaml', 'right.seder'],
      ].map((args) => run(...args).status),
      [0, 1, 2, 2],
    );
  });

  it('prints LSP diagnostics with their fixes, one entry a file', () => {
    const [wrong, right] = JSON.parse(run('check', 'wrong.seder', 'right.seder', '--format', 'json').stdout);
    const [{ code, severity, range, data }] = wrong.diagnostics;
    assert.deepEqual(
      [wrong.file, wrong.level, code, severity, right.diagnostics],
      ['wrong.seder', null, 'order.transposition', 2, []],
    );
    assert.deepEqual(range, { start: { line: 3, character: 9 }, end: { line: 3, character: 20 } });
    assert.deepEqual(
      data.fix.map(({ newText }) => newText),
      ['gehen', 'heute'],
    );
  });

  it('writes a handout that finds its key, and never over someone’s work', () => {
    const nested = folderOf({ 'keys/k.sederkey': KEY, 'out/done.seder': sheet('Wir') });
    assert.match(
      seder(nested, 'handout', 'keys/k.sederkey', '--out', 'out/new.seder').stderr,
      /learners can open the key/,
    );
    assert.equal(seder(nested, 'check', 'out/new.seder').status, 0);
    for (const out of ['out/done.seder', 'keys/k.sederkey'])
      assert.equal(seder(nested, 'handout', 'keys/k.sederkey', '--out', out).status, 2);
    assert.equal(readFileSync(join(nested, 'out/done.seder'), 'utf8'), sheet('Wir'));
  });

  it('grades a folder, in the format that --out names', () => {
    assert.equal(run('grade', '.', '--key', 'k.sederkey', '--out', 'grades.csv').status, 0);
    assert.match(readFileSync(join(folder, 'grades.csv'), 'utf8'), /note,a\r\nSample,1,.*\r\nSample,0\.75,/);
  });

  it('replaces a gradebook, but no essay and no other table', () => {
    const work = { 'essay.md': 'My town is small.', 'other.csv': 'learner,level,a\nAnn,A1,Wir\n' };
    const beside = folderOf(work);
    const status = (out) => run('grade', '.', '--key', 'k.sederkey', '--out', join(beside, out)).status;
    assert.deepEqual(['g.csv', 'g.csv', 'g.xlsx', 'g.xlsx', 'g.pdf'].map(status), [0, 0, 0, 0, 2]);
    for (const [name, content] of Object.entries(work))
      assert.deepEqual([status(name), readFileSync(join(beside, name), 'utf8')], [2, content]);
  });

  it('lets a worksheet read nothing but a key', function () {
    if (process.platform === 'win32') this.skip();
    const linked = folderOf({ 'secret.txt': KEY, 'w.seder': sheet('Wir') });
    symlinkSync('secret.txt', join(linked, 'k.sederkey'));
    assert.match(seder(linked, 'check', 'w.seder').stdout, /file\.key: .*not a \.sederkey file/);
  });

  it('reaches for no network', () => {
    const offline = folderOf({
      'offline.cjs': `const net = require('net');
        globalThis.fetch = net.Socket.prototype.connect = require('dns').lookup = () => process.exit(9);`,
      'fetches.cjs': `fetch('http://localhost');`,
      'text.md': 'My sister is a engineer. See <https://example.org/a>.\n\nהילדה הגדול הלכה.',
      'far.seder': sheet('Wir', 'https://example.org/k.sederkey'),
    });
    const status = (...args) => spawnSync(process.execPath, ['-r', './offline.cjs', ...args], { cwd: offline }).status;
    assert.equal(status('fetches.cjs'), 9);
    assert.equal(status(SEDER, 'check', 'text.md', 'far.seder'), 1);
    assert.equal(status(SEDER, 'grade', folder, '--out', 'grades.xlsx'), 0);
  });

  it('says that a model is damaged, and goes on with the other checks', () => {
    const copy = folderOf({
      'k.sederkey': 'language: he\n# a\n= ספר חדש\n',
      'w.seder': sheet('חדש ספר'),
      'e.txt': 'My sister is a engineer.',
    });
    cpSync(SEDER, join(copy, 'dist/seder.cjs'));
    cpSync('server/models', join(copy, 'server/models'), { recursive: true });
    for (const model of ['hebrew', 'english-word-order'])
      writeFileSync(join(copy, `server/models/${model}.bin`), 'damaged');
    const { stdout, stderr } = spawnSync(process.execPath, ['dist/seder.cjs', 'check', 'w.seder', 'e.txt'], {
      cwd: copy,
      encoding: 'utf8',
    });
    assert.match(stderr, /hebrew model is damaged[^]*word-order model is damaged/);
    assert.match(stdout, /order\.transposition[^]*en\.article\.a-an/);
  });
});
