import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, inWorkspace, seder, show, write } from './editing';

describe('placement', () => {
  const key = inWorkspace('hebrew/placement.sederkey');
  const selected = [key, inWorkspace('hebrew/simulated-class.csv')];
  after(() => vscode.commands.executeCommand('workbench.action.closeAllEditors'));

  it('trains a model that drives the status bar', async () => {
    const { status } = await seder();
    await vscode.commands.executeCommand('seder.train', key, selected, inWorkspace('trained.sedermodel'));
    const source = new TextDecoder().decode(await vscode.workspace.fs.readFile(key));
    await write('trained.sederkey', `model: trained.sedermodel\n${source}`);
    await show(await write('trained.seder', 'key: trained.sederkey\n# home\n> אני גר בדירה קטנה.\n'));
    await eventually(() => assert.match(status.item.text, /Level 100 \(interview\)$/));
  });

  it('opens the evaluation report', async () => {
    await vscode.commands.executeCommand('seder.evaluate', key, selected);
    await eventually(() =>
      assert.equal(vscode.window.tabGroups.activeTabGroup.activeTab.label, 'Placement: simulated-class.csv'),
    );
  });
});
