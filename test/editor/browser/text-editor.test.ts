import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/project';
import { wordsOnScreen } from '../support/visual-order';
import { startWorkbench } from '../support/workbench';

describe('Hebrew on the screen, in the installed package', function () {
  this.timeout(180_000);
  const WORDS = /[א-ת]+/;
  let workbench, page;

  before(async () => {
    workbench = await startWorkbench({
      vsix: join(root, 'seder.vsix'),
      settings: { 'workbench.editorAssociations': { '*.seder': 'default' } },
    });
    ({ page } = workbench);
    const sheet = join(workbench.workspace, 'hebrew/order.seder');
    writeFileSync(sheet, 'key: placement.sederkey\n# market\n> אתמול קנינו טריים ירקות בשוק.\n');
    await workbench.open({ openFile: workbench.remote(sheet) });
    await page.locator('.squiggly-warning').first().waitFor();
  });
  after(() => workbench?.stop());

  it('runs right to left in the editor, with the full stop at the left', async () => {
    assert.deepEqual(await wordsOnScreen(page.locator('.view-line', { hasText: 'אתמול' })), [
      '.',
      'בשוק',
      'ירקות',
      'טריים',
      'קנינו',
      'אתמול',
    ]);
  });

  it('keeps cited words in the order of the English message, and an example right to left, in a hover', async () => {
    await page.locator('.squiggly-warning').first().hover({ force: true });
    const hover = page.locator('.monaco-hover:visible');
    await hover.getByText('adjective comes after').waitFor();
    assert.deepEqual(await wordsOnScreen(hover.locator('.marker'), WORDS), ['טריים', 'ירקות']);
    assert.deepEqual(await wordsOnScreen(hover.locator('blockquote'), WORDS), ['יפה', 'עיר']);
  });

  it('does the same in the Problems panel', async () => {
    await workbench.command('View: Focus Problems');
    assert.deepEqual(await wordsOnScreen(page.locator('.markers-panel .marker-message-line').first(), WORDS), [
      'טריים',
      'ירקות',
    ]);
  });
});
