import assert from 'node:assert/strict';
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
  });

  it('keeps users’ text as text in a hover', () => {
    assert.equal(
      toMarkdown(['[x](command:y) <b> $(zap)\n# z', { table: [['a|b']] }]),
      '\\[x\\](command\\:y) \\<b\\> \\$(zap) \\# z\n\n| a\\|b |\n| :-- |',
    );
  });
});
