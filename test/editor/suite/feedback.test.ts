import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, inWorkspace, marks, replace, seder, show, write } from './editing';

const ask = (what, ...args) => vscode.commands.executeCommand(`vscode.execute${what}Provider`, ...args);
const expectMarks = (document, expected) => eventually(() => assert.deepEqual(marks(document), expected));

describe('feedback in the text editor', () => {
  it('squiggles, explains and mends a Hebrew answer', async () => {
    await write('one.sederkey', 'language: he\n# cat\n= החתולה ישנה על הספה.\n');
    const sheet = await show(await write('one.seder', 'key: one.sederkey\n# cat\n> החתולה ישן על הספה.\n'));
    await expectMarks(sheet, ['word.form ישן']);

    const [{ range }] = vscode.languages.getDiagnostics(sheet.uri);
    const [hover] = await ask('Hover', sheet.uri, range.start);
    assert.match(hover.contents[0].value, /masculine or feminine/);

    const [fix] = await ask('CodeAction', sheet.uri, range);
    await vscode.workspace.applyEdit(fix.edit);
    await expectMarks(sheet, []);
    assert.match(sheet.getText(), /> החתולה ישנה על הספה\./);
  });

  it('follows a key that is edited and not saved, or changed on disk', async () => {
    const uri = await write('two.sederkey', 'language: en\n# a\n= We left early.\n');
    const sheet = await show(await write('two.seder', 'key: two.sederkey\n# a\n> We left late.\n'));
    await expectMarks(sheet, ['word.wrong late']);
    await write('two.sederkey', 'language: en\n# a\n= They left late.\n');
    await expectMarks(sheet, ['word.wrong We']);
    await replace(await show(uri), 'They', '[They/We]');
    await expectMarks(sheet, []);
  });

  it('waits with the end of an answer until typing stops', async () => {
    await write('three.sederkey', 'language: en\n# a\n= We left very early.\n');
    const sheet = await show(await write('three.seder', 'key: three.sederkey\n# a\n> X.\n'));
    await eventually(() => marks(sheet).length > 0);
    await replace(sheet, 'X.', 'We left');
    await expectMarks(sheet, []);
    await expectMarks(sheet, ['word.missing left']);
  });

  it('shows the level, an outline, folds and scores for the example', async () => {
    const sheet = await show(inWorkspace('hebrew/placement.seder'));
    const { status } = await seder();
    await eventually(() => assert.match(status.item.text, /Level 200 \(provisional\)/));
    assert.match(status.item.tooltip.value, /rests on 9 answers/);
    assert.equal((await ask('DocumentSymbol', sheet.uri))[0].name, 'home');
    assert.equal((await ask('FoldingRange', sheet.uri)).length, 16);
    assert.equal((await ask('CodeLens', sheet.uri))[0].command.title, 'Score 100%');
  });

  it('starts its checker again on command', async () => {
    const essay = await show(await write('again.md', 'My sister is a engineer.\n'));
    await expectMarks(essay, ['en.article.a-an a']);
    await vscode.commands.executeCommand('seder.restart');
    await replace(essay, 'a engineer', 'an doctor');
    await expectMarks(essay, ['en.article.a-an an']);
  });

  it('obeys a switch for each code', async () => {
    await write('four.sederkey', 'language: en\n# a\n= We left early.\n');
    const sheet = await show(await write('four.seder', 'key: four.sederkey\n# a\n> We left late.\n'));
    await expectMarks(sheet, ['word.wrong late']);
    const setChecks = (value) =>
      vscode.workspace.getConfiguration('seder').update('checks', value, vscode.ConfigurationTarget.Global);
    await setChecks({ 'word.wrong': false });
    await expectMarks(sheet, []);
    await setChecks(undefined);
  });
});
