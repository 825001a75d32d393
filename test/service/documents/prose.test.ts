import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DEFAULT_PROSE_OPTIONS as OPTIONS } from '../../../server/src/core/text/prose';
import { applyEdits } from '../../../server/src/core/text/span';
import { ProseService } from '../../../server/src/service/documents/prose';
import { changes, documents, formats } from '../../support/documents';
import { marked, unmarked } from '../../support/marked';

const CODE_OF = { bad: 'en.word-order', odd: 'en.article.extra', רע: 'he.spelling' };

/** A service whose checkers mark three words, and which logs what it loads and checks. */
function setUp(format = 'markdown', onCheck = () => {}) {
  const loads = [];
  const checked = [];
  const checker = ({ text, previous }) => {
    checked.push(text);
    onCheck();
    return [...text.matchAll(/bad|odd|רע/g)].map(({ 0: word, index }) => {
      const span = { start: index, end: index + word.length };
      const fixes = [{ title: 'Mend', edits: [{ ...span, text: 'good' }] }];
      return { ...span, code: CODE_OF[word], severity: 'warning', message: previous, explanation: [], fixes };
    });
  };
  const loader = (language) => async () => (loads.push(language), checker);
  const service = new ProseService({ en: loader('en'), he: loader('he') });
  return { service, document: service.open(format), loads, checked };
}

async function expectInBothFormats(expected) {
  const text = unmarked(expected);
  for (const format of ['markdown', 'plaintext']) {
    assert.equal(marked(text, await setUp(format).document.check(text, OPTIONS)), expected);
  }
}

describe('checking free text', () => {
  it('places findings and fixes in the source', async () => {
    await expectInBothFormats('\uFEFF# bad\r\n\r\n😀 `bad` *«en.word-order bad»*.\r\n\r\nזה «he.spelling רע».');
    const text = '# Title\n\n> A\n> bad day.';
    const [{ fixes }] = await setUp().document.check(text, OPTIONS);
    assert.equal(applyEdits(text, fixes[0].edits), '# Title\n\n> A\n> good day.');
  });

  it('loads a language once, when it is first seen', async () => {
    const { service, document, loads } = setUp();
    await document.check('# שלום\n\nOne.\n\nTwo.', OPTIONS);
    await service.open('plaintext').check('Three.', OPTIONS);
    assert.deepEqual(loads, ['en']);
  });

  it('finds the paragraph at an offset', async () => {
    const { document } = setUp();
    await document.check('One.\n\n# Two\n\nשלוש.', OPTIONS);
    assert.deepEqual(document.paragraphAt(14), { start: 13, text: 'שלוש.', language: 'he', previous: '' });
    assert.equal(document.paragraphAt(8), undefined);
    assert.equal(document.paragraphs.length, 2);
  });

  it('checks again only an edited paragraph and the next, and forgets older versions', async () => {
    const { document, checked } = setUp();
    await document.check('A.\n\nB.\n\nC.\n\nD.', OPTIONS);
    await document.check('A.\n\nBe.\n\nC.\n\nD.', OPTIONS);
    await document.check('A.\n\nB.\n\nC.\n\nD.', OPTIONS);
    assert.deepEqual(checked.slice(4), ['Be.', 'C.', 'B.', 'C.']);
  });

  it('checks everything again when the options differ', async () => {
    const { document, checked } = setUp();
    await document.check('A.', OPTIONS);
    await document.check('A.', { ...OPTIONS, words: new Set() });
    assert.equal(checked.length, 1);
    await document.check('A.', { ...OPTIONS, words: new Set(['A']) });
    await document.check('A.', { sensitivity: 'high', words: new Set(['A']) });
    assert.equal(checked.length, 3);
  });

  it('gives after any edits what a fresh check gives', async () => {
    await fc.assert(
      fc.asyncProperty(documents, fc.array(changes), formats, async (text, edits, format) => {
        const { service, document } = setUp(format);
        await document.check(text, OPTIONS);
        for (const edit of edits) {
          text = edit(text);
          const fresh = service.open(format);
          assert.deepEqual(await document.check(text, OPTIONS), await fresh.check(text, OPTIONS));
          assert.deepEqual(document.paragraphs, fresh.paragraphs);
        }
      }),
      { numRuns: 300 },
    );
  });

  it('lets a timer abort a long check, and keeps the work done', async () => {
    const stall = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    const { document, checked } = setUp('markdown', stall);
    const text = Array.from({ length: 20 }, (_, i) => `Day ${i} was bad.`).join('\n\n');
    const controller = new AbortController();
    setTimeout(() => controller.abort());
    await assert.rejects(document.check(text, OPTIONS, controller.signal), { name: 'AbortError' });
    assert.ok(checked.length < 20);
    assert.equal((await document.check(text, OPTIONS)).length, 20);
    assert.equal(checked.length, 20);
  });
});

describe('inline switches', () => {
  it('turn all findings off and on', () =>
    expectInBothFormats(
      '«en.word-order bad» <!-- seder-disable --> bad.\n\nodd.\n\n<!--seder-enable-->\n«en.article.extra odd».',
    ));

  it('take codes and prefixes', () =>
    expectInBothFormats(
      '<!-- seder-disable en.article, he.* -->\nodd «en.word-order bad».\n\nרע.\n\n' +
        '<!-- seder-disable -->\n<!-- seder-enable en.article.extra -->\n«en.article.extra odd» bad.',
    ));

  it('silence the next line alone', async () => {
    await expectInBothFormats('<!-- seder-disable-next-line -->\r\n\r\nbad odd\r\n«en.word-order bad».');
    await expectInBothFormats(
      'So <!-- seder-disable-next-line en.word-order --> «en.word-order bad»\n' +
        'and <!-- seder-disable-next-line --> bad «en.article.extra odd»\nbad.',
    );
  });

  it('do nothing when shown as code or misspelled', () =>
    expectInBothFormats(
      '```\n<!-- seder-disable -->\n```\n\n`<!-- seder-disable -->` <!-- seder-disabled --> «en.word-order bad».',
    ));
});
