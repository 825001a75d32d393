import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/eventually';
import { root } from '../support/project';
import { startWorkbench } from '../support/workbench';

describe('free text, in the installed package', function () {
  this.timeout(180_000);
  let workbench, page;

  const expectProblems = (...patterns) =>
    eventually(async () => {
      const messages = await page.locator('.markers-panel .marker-message-line').allTextContents();
      assert.match(messages.join('\n'), new RegExp(`^.*${patterns.join('.*\n.*')}.*$`));
    });
  const serverOfThisWorkbench = () =>
    Number(execFileSync('pgrep', ['-f', `${workbench.extensions}/.*/dist/server.cjs`], { encoding: 'utf8' }));

  before(async () => {
    workbench = await startWorkbench({ vsix: join(root, 'seder.vsix') });
    ({ page } = workbench);
    const essay = join(workbench.workspace, 'essay.md');
    writeFileSync(essay, 'My sister is a engineer.\n\nI like very much this song.\n\n');
    await workbench.open({ openFile: workbench.remote(essay) });
    await page.locator('.squiggly-warning').first().waitFor();
    await workbench.command('View: Focus Problems');
    await expectProblems('engineer', 'very much');
  });
  after(() => workbench?.stop());

  it('drops a squiggle on “Ignore this”', async () => {
    await eventually(async () => {
      await page.locator('.squiggly-warning').first().click({ force: true });
      await page.keyboard.press('ControlOrMeta+.');
      await page.locator('.action-widget').getByText('Ignore this').waitFor({ timeout: 5000 });
    });
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expectProblems('very much');
  });

  it('goes on after its server dies, and still knows what was ignored', async () => {
    const dead = serverOfThisWorkbench();
    process.kill(dead, 'SIGKILL');
    await page.keyboard.press('ControlOrMeta+End');
    await page.keyboard.type('We waited for a hour. Then we ate an banana.');
    await expectProblems('very much', 'hour', 'banana');
    assert.notEqual(serverOfThisWorkbench(), dead);
  });
});
