import assert from 'node:assert/strict';
import { DEFAULT_PROSE_OPTIONS } from '../../../server/src/core/text/prose';
import { applyEdits } from '../../../server/src/core/text/span';
import { ProseService } from '../../../server/src/service/documents/prose';
import { expectFindings } from '../../support/marked';
import { service } from '../../support/service';

const checker = await service.languages.english();
const check = (text) => checker({ text, previous: '' }, DEFAULT_PROSE_OPTIONS);

describe('the English checker', () => {
  it('finds article and word-order mistakes in one paragraph', () => {
    expectFindings(check, 'I ate «en.article.a-an a» apple. We «en.word-order never» will forget it.');
  });

  it('leaves the article alone in a phrase that is out of order', () => {
    expectFindings(check, 'He is a actor «en.word-order very famous».', 'He is a very famous actor.');
  });

  it('checks direct speech in a document, but not a quoted example', async () => {
    const document = new ProseService({ en: async () => checker, he: assert.fail }).open('markdown');
    const text = 'He said, "I am **doctor**." "I never will forget it," Tom replied.\n\nDo not say "I am doctor."\n';
    const findings = await document.check(text, DEFAULT_PROSE_OPTIONS);
    assert.deepEqual(
      findings.map(({ start, end }) => text.slice(start, end)),
      ['doctor', 'never'],
    );
  });

  it('mends a wrapped, quoted Markdown paragraph without touching its markup', async () => {
    const document = new ProseService({ en: async () => checker, he: assert.fail }).open('markdown');
    const text = '# I like very much it\r\n\r\n> **Yes**, you will be\r\n> always my friend.\r\n';
    const findings = await document.check(text, DEFAULT_PROSE_OPTIONS);
    const edits = findings.flatMap(({ fixes }) => fixes[0].edits);
    assert.equal(applyEdits(text, edits), text.replace('be\r\n> always', 'always\r\n> be'));
  });
});
