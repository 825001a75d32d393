// What a user waits for in real VS Code, with the package installed. It needs what the browser tests need.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../editor/support/eventually';
import { root } from '../editor/support/project';
import { startWorkbench } from '../editor/support/workbench';
import { classOf, exercises, firstWords, keyOf, worksheetOf } from './inputs';
import { percentile } from './timing';

const KEYSTROKES = 25;

/** A correct first line, and the place of a letter that it cannot do without. */
const OPENINGS = {
  english: { line: 'An engineer came to see us.', at: 1 },
  hebrew: { line: 'הילדה הגדולה הלכה לגן.', at: 0 },
};

/** Runs in the page. It gives the time from the next key to the moment when there are more squiggles. */
function untilSquiggle(body, selector) {
  const [window, before] = [body.ownerDocument.defaultView, body.querySelectorAll(selector).length];
  const drawn = new Promise((resolve) =>
    window.addEventListener(
      'keydown',
      ({ timeStamp }) =>
        new window.MutationObserver((_, observer) => {
          if (body.querySelectorAll(selector).length <= before) return;
          observer.disconnect();
          resolve(window.performance.now() - timeStamp);
        }).observe(body, { subtree: true, childList: true, attributes: true }),
      { once: true, capture: true },
    ),
  );
  return { drawn };
}

/** Rubs a letter out and types it again, over and over. */
async function keystrokes({ keyboard }, frame, selector, { line, at }) {
  const times = [];
  const standing = await frame.locator(selector).count();
  while (times.length < KEYSTROKES) {
    for (const key of ['ControlOrMeta+Home', ...Array(at).fill('ArrowRight')]) await keyboard.press(key);
    const watch = await frame.locator('body').evaluateHandle(untilSquiggle, selector);
    await keyboard.press('Delete');
    times.push(await watch.evaluate(({ drawn }) => drawn));
    await keyboard.type(line[at]);
    await eventually(async () => (await frame.locator(selector).count()) === standing);
  }
  return { 'key to squiggle, median ms': percentile(times, 0.5), '95% ms': percentile(times, 0.95) };
}

/** Each file to open, with its text and, if it is typed in, its first line. */
function inputs(files) {
  const all = exercises(500);
  const essays = Object.entries(OPENINGS).flatMap(([language, opening]) =>
    [500, 50_000].map((words) => ({
      name: `${language}-${words}.md`,
      text: `${opening.line}\n\nI ate a apple.\n\n${firstWords(files[language], words)}`,
      opening,
    })),
  );
  const worksheets = [15, 500].map((count) => {
    const text = worksheetOf(all.slice(0, count), 25);
    return { name: `${count}-exercises.seder`, text, opening: { line: /^> (.*)/m.exec(text)[1], at: 0 } };
  });
  const classes = [30, 1000].map((count) => ({
    name: `${count}-learners.tsv`,
    text: classOf(all.slice(0, 15), count).table,
  }));
  const keys = [
    { name: 'k.sederkey', text: keyOf(all) },
    { name: 'exam.sederkey', text: keyOf(all.slice(0, 15)) },
  ];
  return { essays, worksheets, classes, keys };
}

export async function editor(files) {
  const { essays, worksheets, classes, keys } = inputs(files);
  const workbench = await startWorkbench({ vsix: join(root, 'seder.vsix') });
  const { page, workspace } = workbench;
  for (const { name, text } of [...essays, ...worksheets, ...classes, ...keys])
    writeFileSync(join(workspace, name), text);
  const file = (name) => page.getByRole('treeitem', { name });
  const panel = page.locator('iframe.webview:visible').contentFrame().locator('#active-frame').contentFrame();
  const shown = async (open, result) => {
    await page.keyboard.press('ControlOrMeta+s');
    await page.locator('.tab.dirty').waitFor({ state: 'detached' });
    await workbench.command('View: Close All Editors');
    const began = performance.now();
    await open();
    await result.first().waitFor();
    return { 'until it shows, ms': Math.round(performance.now() - began) };
  };

  const rows = [];
  try {
    // VS Code knows of the worksheet editor once the extension has loaded, which a key's button shows.
    await workbench.open({ openFile: workbench.remote(join(workspace, 'exam.sederkey')) });
    await page.getByRole('button', { name: 'Preview Scoring' }).waitFor();

    for (const { name, opening } of essays) {
      const first = await shown(() => file(name).dblclick(), page.locator('.squiggly-warning'));
      rows.push({ name, ...first, ...(await keystrokes(page, page, '.squiggly-warning', opening)) });
    }
    for (const { name, opening } of worksheets) {
      const first = await shown(() => file(name).dblclick(), panel.locator('.squiggle'));
      await panel.locator('.answer .cm-content').first().click();
      rows.push({ name, ...first, ...(await keystrokes(page, panel, '.squiggle', opening)) });
    }
    for (const { name } of classes) {
      const grade = async () => {
        await file(name).click({ button: 'right' });
        await page.getByRole('menuitem', { name: 'Grade' }).click({ delay: 150 });
        await page.locator('.quick-input-list .monaco-list-row', { hasText: /^exam\.sederkey/ }).click();
      };
      rows.push({ name, ...(await shown(grade, panel.getByText('with a mean score'))) });
    }
    return rows;
  } finally {
    await workbench.stop();
  }
}
