import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toMarkdown } from '../../server/src/formats/markdown';
import { folderOf, startServer } from '../support/programs';

const KEY = 'language: he\n# a\n= הילדה קראה ספר.\n';
const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const at = (line, character) => ({ line, character });

describe('the language server', () => {
  const folder = folderOf({ 'מפתח 1.sederkey': KEY });
  const uriOf = (name) => pathToFileURL(join(folder, name)).href;
  const sheet = (answer) => `key: מפתח 1.sederkey\n# a\n> ${answer}`;
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  it('publishes diagnostics and a level, and serves hovers and fixes', async () => {
    const uri = uriOf('one.seder');
    const level = server.next('seder/level');
    const [diagnostic] = await server.open(uri, 'seder', sheet('הילדה קרא ספר.'));
    assert.deepEqual(await level, { uri, level: null });
    assert.match((await server.ask('hover', uri, { position: at(2, 9) })).contents.value, /masculine or feminine/);
    assert.match((await server.ask('hover', uri, { position: at(2, 4) })).contents.value, /noun, feminine singular/);
    const [fix] = await server.ask('codeAction', uri, { range: diagnostic.range, context: { diagnostics: [] } });
    assert.deepEqual(
      await server.change(uri, ...fix.edit.changes[uri].map(({ range, newText }) => ({ range, text: newText }))),
      [],
    );
  });

  it('checks a worksheet again when its key is edited or closed unsaved', async () => {
    const [uri, key] = [uriOf('two.seder'), uriOf('מפתח 1.sederkey')];
    assert.deepEqual(codes(await server.open(uri, 'seder', sheet('הילדה קראה עיתון.'))), ['word.wrong']);
    const refreshed = server.diagnostics(uri);
    await server.open(key, 'sederkey', `${KEY}= הילדה קראה עיתון.`);
    assert.deepEqual(await refreshed, []);
    const restored = server.diagnostics(uri);
    await server.connection.sendNotification('textDocument/didClose', { textDocument: { uri: key } });
    assert.deepEqual(codes(await restored), ['word.wrong']);
  });

  it('speaks of an unfinished answer once the typing stops', async () => {
    const uri = uriOf('three.seder');
    await server.open(uri, 'seder', sheet(''));
    assert.deepEqual(await server.change(uri, { text: sheet('הילדה קראה') }), []);
    assert.deepEqual(codes(await server.diagnostics(uri)), ['word.missing']);
  });

  it('never publishes for a version that has been replaced', async () => {
    const uri = uriOf('long.md');
    const stale = server.open(
      uri,
      'markdown',
      Array.from({ length: 4000 }, (_, n) => `My sister ${n} is a engineer.`).join('\n\n'),
    );
    assert.deepEqual(await Promise.race([stale, server.change(uri, { text: 'All is well.' })]), []);
  });

  it('leaves alone an old version that is open in a diff', async () => {
    const old = server.open('git:/essay.md', 'markdown', 'My sister is a engineer.').then(() => 'checked');
    assert.deepEqual(await Promise.race([old, server.open(uriOf('essay.md'), 'markdown', 'All is well.')]), []);
    assert.equal(await server.ask('documentSymbol', 'git:/essay.md'), null);
  });

  it('obeys settings that a client pushes', async () => {
    const uri = uriOf('note.txt');
    assert.deepEqual(codes(await server.open(uri, 'text', 'My sister is a engineer.')), ['en.article.a-an']);
    const after = server.diagnostics(uri);
    await server.connection.sendNotification('workspace/didChangeConfiguration', {
      settings: { seder: { checks: { 'en.article.a-an': false } } },
    });
    assert.deepEqual(await after, []);
    await server.connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
  });

  it('explains a mistake in a long text before the rest is checked, and leaves its folding to the editor', async () => {
    const uri = uriOf('longer.txt');
    const text = Array.from({ length: 8000 }, (_, n) => `My sister is a engineer, and she is ${n}.`).join('\n\n');
    const checked = server.open(uri, 'plaintext', text);
    const asked = [server.ask('hover', uri, { position: at(15_000, 13) }), server.ask('foldingRange', uri)];
    const [hover, folds] = await Promise.race([Promise.all(asked), checked]);
    assert.match(hover.contents.value, /vowel/);
    assert.equal(folds, null);
    assert.equal((await checked).length, 8000);
  });

  it('follows a key that changes during a worksheet’s first check', async () => {
    const numbered = (line) => Array.from({ length: 1500 }, (_, n) => `# ${n}\n${line} ${n}.\n`).join('');
    writeFileSync(join(folder, 'busy.sederkey'), numbered('= הילדה קראה'));
    const checked = server.open(uriOf('busy.seder'), 'seder', `key: busy.sederkey\n${numbered('> הילדה כתבה')}`);
    await server.ask('foldingRange', uriOf('longer.txt'));
    await server.open(uriOf('busy.sederkey'), 'sederkey', numbered('= הילדה כתבה'));
    assert.deepEqual(await checked, []);
  });

  it('adds a mark to a table in a legacy encoding, and refuses one that it cannot read', async () => {
    const table = Buffer.from('learner;exercise;mark\r\n\xe3\xef;a;50%\r\n', 'latin1').toString('base64');
    const row = { learner: '=1', exercise: 'a', percent: 80 };
    const add = (encoding) => server.connection.sendRequest('seder/mark', { table, encoding, row });
    assert.equal(await add('windows-1255'), `\uFEFFlearner;exercise;mark\r\nדן;a;50%\r\n"'=1";a;80%\r\n`);
    await assert.rejects(add('utf-8'), /not UTF-8/);
  });

  it('answers a hover while a long worksheet or key gets its first check', async () => {
    const exercises = (line) =>
      Array.from({ length: 1500 }, (_, n) => `# ${n}\n${line} הילדה קראה ${n} ספרים.\n`).join('');
    const short = uriOf('short.md');
    await server.open(short, 'markdown', 'הילדה קראה.');
    for (const [name, language, text] of [
      ['long.sederkey', 'sederkey', exercises('try: ספרים קרא\n=')],
      ['long.seder', 'seder', `key: long.sederkey\n${exercises('> אתמול')}`],
    ]) {
      const checked = server.open(uriOf(name), language, text).then(() => 'check');
      const hover = server.ask('hover', short, { position: at(0, 1) }).then(() => 'hover');
      assert.equal(await Promise.race([checked, hover]), 'hover');
      await checked;
    }
  });

  it('keeps users’ text as text in a hover', () => {
    assert.equal(
      toMarkdown(['[x](command:y) <b> $(zap)\n# z', { table: [['a|b', 'c']] }]),
      '\\[x\\](command\\:y) \\<b\\> \\$(zap) \\# z\n\n| a\\|b&emsp; | c |\n| :-- | :-- |',
    );
  });
});

describe('the language server and a client’s capabilities', () => {
  const folder = folderOf({ 'k.sederkey': KEY });
  const [uri, key] = ['w.seder', 'K.sederkey'].map((name) => pathToFileURL(join(folder, name)).href);
  let server;
  before(async () => {
    // This client says that it takes registrations, and then refuses them.
    server = await startServer({
      workspace: { codeLens: { refreshSupport: true }, didChangeWatchedFiles: { dynamicRegistration: true } },
      textDocument: { hover: { contentFormat: ['plaintext'] } },
    });
    await server.open(uri, 'seder', 'key: k.sederkey\r\n# a\r\n> הילדה קרא ספר.\r\n');
  });
  after(() => server.stop());

  it('gives plain hovers to a client that shows no Markdown', async () => {
    const { kind, value } = (await server.ask('hover', uri, { position: at(2, 9) })).contents;
    assert.equal(kind, 'plaintext');
    assert.doesNotMatch(value, /\\/);
  });

  it('has the scores drawn again when the key changes on disk, whatever the case of its name', async () => {
    const asked = new Promise((resolve) => server.connection.onRequest('workspace/codeLens/refresh', () => resolve()));
    writeFileSync(join(folder, 'k.sederkey'), `${KEY}= הילדה קרא ספר.`);
    await server.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: key, type: 2 }] });
    await asked;
    assert.equal((await server.ask('codeLens', uri))[0].command.title, 'Score 100%');
  });
});
