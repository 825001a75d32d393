import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, marks, replace, seder, show, write } from './editing';

const run = vscode.commands.executeCommand;
const inFront = () => vscode.window.tabGroups.activeTabGroup.activeTab?.input;
const expectMarks = (document, expected) => eventually(() => assert.deepEqual(marks(document), expected));

describe('help for learners', () => {
  it('opens a worksheet in its own editor, and switches to the text and back', async () => {
    await write('switch.sederkey', 'language: en\n# a\n= We left early.\n');
    const uri = await write('switch.seder', 'key: switch.sederkey\n# a\n> We left late.\n');
    await run('vscode.open', uri, { preview: false });
    await eventually(() => assert.equal(inFront().viewType, 'seder.worksheet'));
    await run('seder.showText');
    await eventually(() => inFront() instanceof vscode.TabInputText && inFront().uri.path === uri.path);
    await run('seder.showWorksheet');
    await eventually(() => assert.equal(inFront().viewType, 'seder.worksheet'));
    const { tabs } = vscode.window.tabGroups.activeTabGroup;
    assert.equal(tabs.filter(({ label }) => label === 'switch.seder').length, 1);
  });

  it('completes from the unused words of the bank, except in an exam', async () => {
    await write('bank.sederkey', 'language: en\n# a\n= We left very early.\n');
    const sheet = await show(
      await write('bank.seder', 'key: bank.sederkey\n# a\nwords: very we early left\n> We le\n'),
    );
    const offered = async () => {
      const { items } = await run('vscode.executeCompletionItemProvider', sheet.uri, new vscode.Position(3, 7));
      return items
        .filter(({ kind }) => kind === vscode.CompletionItemKind.Text)
        .map(({ label, range }) => `${sheet.getText(range)}→${label}`);
    };
    await eventually(async () => assert.deepEqual(await offered(), ['le→very', 'le→early', 'le→left']));
    await replace(sheet, 'key: bank.sederkey', 'mode: exam');
    await eventually(async () => assert.deepEqual(await offered(), []));
  });

  it('notices the English keyboard layout', async () => {
    await write('layout.sederkey', 'language: he\n# a\n= שלום לכם\n');
    await expectMarks(await show(await write('layout.seder', 'key: layout.sederkey\n# a\n> akuo kfo\n')), [
      'he.keyboard akuo kfo',
    ]);
  });

  it('keeps the level of the first attempts when they are mended, and has none in an exam', async () => {
    const each = (lines) => ['a', 'b', 'c'].map((name) => `# ${name}\n${lines}\n`).join('');
    await write('first.sederkey', `language: en\n${each('level: B2\n= We left very early.')}`);
    const sheet = await show(await write('first.seder', `key: first.sederkey\n${each('> Early very left we.')}`));
    const { status } = await seder();
    await eventually(() => assert.match(status.item.text, /3 of 3 answered · Level A1/));
    await replace(sheet, each('> Early very left we.'), `${each('> We left very early.')}# d\n`);
    await eventually(() => assert.match(status.item.text, /3 of 4 answered · Level A1/));
    await replace(sheet, 'key: first.sederkey', 'mode: exam');
    await eventually(() => assert.match(status.item.text, /3 of 4 answered$/));
  });

  it('opens a copy of an example, with its key', async () => {
    await run('seder.openExamples', 'english/everyday.seder');
    const { status } = await seder();
    await eventually(() => assert.match(status.item.text, /4 of 8 answered · Level/));
    assert.equal(inFront().viewType, 'seder.worksheet');
  });

  it('reads a key from a virtual file system', async () => {
    const files = {
      '/k.sederkey': 'language: en\n# a\n= We left early.\n',
      '/w.seder': 'key: k.sederkey\n# a\n> We left late.\n',
    };
    const provider = vscode.workspace.registerFileSystemProvider(
      'memory',
      {
        onDidChangeFile: new vscode.EventEmitter().event,
        watch: () => new vscode.Disposable(() => {}),
        stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 0, size: 0 }),
        readFile: ({ path }) => new TextEncoder().encode(files[path]),
        readDirectory: () => [],
        createDirectory: assert.fail,
        writeFile: assert.fail,
        delete: assert.fail,
        rename: assert.fail,
      },
      { isReadonly: true },
    );
    await expectMarks(await show(vscode.Uri.parse('memory:/w.seder')), ['word.wrong late']);
    await run('workbench.action.closeActiveEditor');
    provider.dispose();
  });

  it('links its walkthroughs only to commands that exist', async () => {
    const { walkthroughs } = vscode.extensions.getExtension('seder.seder').packageJSON.contributes;
    const linked = Array.from(JSON.stringify(walkthroughs).matchAll(/command:([\w.]+)/gi), ([, id]) => id);
    const known = await vscode.commands.getCommands();
    assert.ok(linked.length > 0);
    assert.deepEqual(
      linked.filter((id) => !known.includes(id)),
      [],
    );
  });
});
