import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/eventually';
import { root } from '../support/project';
import { wordsOnScreen } from '../support/visual-order';
import { startWorkbench } from '../support/workbench';

const TOP = 'key: lesson.sederkey\nlanguage: he\n';
const BANK = 'words: טריים אתמול ירקות קנינו\n';
const FILES = {
  'lesson.sederkey':
    'language: he\n# market\n= אתמול קנינו ירקות טריים.\n# home\n= אני גר בדירה.\n# quiet\nhints: where\n= ספר חדש\n# story\ntype: write\n',
  'typing.seder': `${TOP}# market\n${BANK}> \n# story\n> \n`,
  'help.seder': `${TOP}# market\n${BANK}> \n# home\n> \n# quiet\n> חדש ספר\n`,
  'exam.seder': `mode: exam\nlanguage: he\n# market\n${BANK}> טריים אתמול.\n`,
  'diary.txt': 'Google היא חברה גדולה.\r\n\r\nMy sister is a engineer.\r\n',
};

describe('the learner’s editor, in the installed package and in Restricted Mode', function () {
  this.timeout(180_000);
  let workbench, page, keyboard;

  const pathOf = (name) => join(workbench.workspace, name);
  const editor = (at = 0) =>
    page.locator('iframe.webview:visible').nth(at).contentFrame().locator('#active-frame').contentFrame();
  const card = (number, at = 0) => editor(at).getByRole('region', { name: `Exercise ${number}` });
  const answer = (number, at = 0) => card(number, at).getByRole('textbox');
  const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
  const expectText = (locator, text) => eventually(async () => assert.equal(await locator.innerText(), text));
  const expectFile = (name, text) => eventually(() => assert.equal(readFileSync(pathOf(name), 'utf8'), text));
  const save = () => keyboard.press('ControlOrMeta+s');
  const open = async (name) => {
    await page.getByRole('treeitem', { name }).dblclick();
    await page.locator('.tab.active', { hasText: name }).waitFor();
  };

  before(async () => {
    workbench = await startWorkbench({
      vsix: join(root, 'seder.vsix'),
      trust: false,
      settings: { 'security.workspace.trust.startupPrompt': 'never', 'security.workspace.trust.banner': 'never' },
    });
    ({ page } = workbench);
    ({ keyboard } = page);
    for (const [name, text] of Object.entries(FILES)) writeFileSync(pathOf(name), text);
    // VS Code knows of the custom editor only once the extension has loaded, which the key's button shows.
    await workbench.open({ openFile: workbench.remote(pathOf('lesson.sederkey')) });
    await page.getByRole('button', { name: 'Preview Scoring' }).waitFor();
    await page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  });
  after(() => workbench?.stop());

  describe('typing', () => {
    const STORY = ['בסוף השבוע נסענו לירושלים, ושם פגשנו את Dana ואת החברים שלה.', '# אחר כך חזרנו הביתה ברכבת.'];
    const sheet = (market) => `${TOP}# market\n${BANK}> ${market}\n# story\n> ${STORY.join('\n> ')}\n`;

    it('saves every letter of fast Hebrew', async () => {
      await open('typing.seder');
      await page.locator('.statusbar-item', { hasText: '0 of 2 answered' }).waitFor();
      await answer(1).click();
      await keyboard.type('אתמול קנינו טריים ירקות.');
      await card(1).getByText('Score 75%').waitFor();
      await answer(2).click();
      await keyboard.type(STORY.join('\n'));
      await save();
      await expectFile('typing.seder', sheet('אתמול קנינו טריים ירקות.'));
    });

    it('sets the words right to left around a squiggle, with the full stop at the left', async () => {
      // The content security policy must let CodeMirror's own styles through.
      assert.equal(await answer(1).evaluate((element) => getComputedStyle(element).whiteSpace), 'break-spaces');
      await expectText(card(1).locator('.squiggle'), 'טריים ירקות');
      assert.deepEqual(await wordsOnScreen(answer(1)), ['.', 'ירקות', 'טריים', 'קנינו', 'אתמול']);
    });

    it('undoes and redoes', async () => {
      await page.locator('.tab.active:not(.dirty)').waitFor();
      await answer(1).click();
      await keyboard.press('End');
      await keyboard.type('!');
      await page.locator('.tab.active.dirty').waitFor();
      await keyboard.press('ControlOrMeta+z');
      await expectText(answer(1), 'אתמול קנינו טריים ירקות.');
      await keyboard.press('ControlOrMeta+Shift+z');
      await expectText(answer(1), 'אתמול קנינו טריים ירקות.!');
    });

    it('takes text from an input method', async () => {
      const browser = await page.context().newCDPSession(page);
      for (const text of [' ש', ' של', ' שלו'])
        await browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      await browser.send('Input.insertText', { text: ' שלום' });
      await expectText(answer(1), 'אתמול קנינו טריים ירקות.! שלום');
      await save();
      await expectFile('typing.seder', sheet('אתמול קנינו טריים ירקות.! שלום'));
    });

    it('follows a change on the disk', async () => {
      await page.locator('.tab.active:not(.dirty)').waitFor();
      writeFileSync(pathOf('typing.seder'), sheet('אתמול'));
      await expectText(answer(1), 'אתמול');
    });

    it('keeps split views in step', async () => {
      await page.getByRole('button', { name: 'Split Editor Right' }).click();
      await answer(1, 1).click();
      await keyboard.press('End');
      await keyboard.type(' קנינו');
      await expectText(answer(1, 0), 'אתמול קנינו');
      await save();
      await expectFile('typing.seder', sheet('אתמול קנינו'));
      await workbench.command('View: Close All Editors');
    });
  });

  describe('help', () => {
    it('builds an answer from tiles, which dim', async () => {
      await open('help.seder');
      for (const tile of ['אתמול', 'קנינו', 'טריים']) await press(card(1), tile);
      assert.deepEqual(
        await card(1).getByRole('button', { pressed: false }).and(card(1).locator('.tile')).allInnerTexts(),
        ['ירקות'],
      );
      await press(card(1), 'ירקות');
      await press(card(1), 'Check');
      await card(1).getByText('Score 75%').waitFor();
    });

    it('gives a hint in three steps, from the keyboard alone', async () => {
      await card(1).getByText('Look again at').waitFor();
      assert.doesNotMatch(await card(1).innerText(), /adjective/);
      await keyboard.press('Tab');
      await keyboard.press('Enter');
      await card(1).getByText('adjective comes after').waitFor();
      assert.doesNotMatch(await card(1).innerText(), /Change to/);
      await keyboard.press('Tab');
      await keyboard.press('Enter');
      await card(1).locator('.fix:focus').waitFor();
      await keyboard.press('Enter');
      await card(1).getByText('✓ Correct').waitFor();
    });

    it('stops where the key says', async () => {
      await card(3).getByText('Look again at').waitFor();
      assert.equal(await card(3).getByRole('button').count(), 0);
    });

    it('mends the keyboard layout, and types from the screen', async () => {
      await answer(2).click();
      await keyboard.type('tbh dr');
      await card(2)
        .getByRole('button', { name: /Change to .*אני גר/ })
        .click();
      await press(editor(), 'Hebrew keyboard');
      for (const key of ['Space', ...'בדירה.'])
        await press(editor().getByRole('toolbar', { name: 'Hebrew keyboard' }), key);
      await expectText(answer(2), 'אני גר בדירה.');
      await save();
    });

    it('shows the first attempts’ mistakes when the status bar is clicked', async () => {
      await page.locator('.statusbar-item', { hasText: '3 of 3 answered · Level' }).click();
      const progress = page.locator('iframe.webview:visible');
      await eventually(async () => (await progress.count()) === 2);
      const texts = () => Promise.all([0, 1].map((at) => editor(at).locator('main').innerText()));
      await eventually(async () =>
        assert.match((await texts()).join(), /rests on 3 answers[^]*swapped[^]*adjective comes after/),
      );
      await workbench.command('View: Close All Editors');
    });

    it('gives none in an exam', async () => {
      await open('exam.seder');
      await page.locator('.statusbar-item', { hasText: /1 of 1 answered$/ }).waitFor();
      await expectText(answer(1), 'טריים אתמול.');
      assert.equal(await card(1).getByRole('listitem').count(), 4);
      assert.equal(await card(1).locator('button, .squiggle, .hint').count(), 0);
      await workbench.command('View: Close All Editors');
    });
  });

  it('sets free text by each line’s language, with fixes in hovers', async () => {
    await open('diary.txt');
    await press(page, 'Open Right to Left');
    const line = editor().locator('.cm-line').first();
    assert.deepEqual(await wordsOnScreen(line, /\p{L}+|\./u), ['.', 'גדולה', 'חברה', 'היא', 'Google']);
    const hover = editor().locator('.hover');
    await editor().locator('.squiggle').last().hover();
    await press(hover, 'Show the correction');
    await hover.locator('.fix').first().click();
    await save();
    await expectFile('diary.txt', FILES['diary.txt'].replace('a engineer', 'an engineer'));
  });
});
