import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, inWorkspace, replace, seder, write } from './editing';

const run = (command, ...args) => vscode.commands.executeCommand(`seder.${command}`, ...args);
const read = async (path) => new TextDecoder().decode(await vscode.workspace.fs.readFile(inWorkspace(path)));

describe('the teacher’s bench', () => {
  after(() => vscode.commands.executeCommand('workbench.action.closeAllEditors'));

  it('goes from a new key to a regraded class', async () => {
    const { bench } = await seder();
    const key = inWorkspace('lesson.sederkey');
    await run('newKey', key);
    await vscode.commands.executeCommand('leaveSnippet');
    const document = await vscode.workspace.openTextDocument(key);
    await replace(document, '\n= ', '\n= קנינו לחם טרי אתמול.\ntry: קנינו טרי לחם אתמול.');
    await document.save();

    await run('preview', key);
    await bench.preview.receive({ type: 'ready' });
    await eventually(() => assert.match(bench.preview.shown.html, /Score 75%/));
    await bench.preview.receive({ type: 'ask', exercise: 'first', answer: 'קנינו לחם' });
    await eventually(() => assert.match(bench.preview.shown.html, /Score 50%/));

    await run('handout', key, inWorkspace('lesson-exam.seder'));
    const exam = await read('lesson-exam.seder');
    assert.match(exam, /^mode: exam/);
    await write('handed-in/one.seder', exam.replace('> ', '> קנינו לחם טרי אתמול.'));
    await write('handed-in/two.seder', exam.replace('> ', '> קנינו אתמול לחם טרי.'));

    await run('grade', key, [key, inWorkspace('handed-in')]);
    assert.match(bench.report.shown.html, /2 learners, with a mean score of 88%/);
    await bench.report.act({ type: 'accept', exercise: 'first', answer: 'קנינו אתמול לחם טרי.' });
    assert.match(bench.report.shown.html, /2 learners, with a mean score of 100%/);
    assert.match(await read('lesson.sederkey'), /\n= קנינו אתמול לחם טרי\.\ntry:/);
  });
});
