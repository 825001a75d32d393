import assert from 'node:assert/strict';
import { resolveLink } from '../../server/src/service/links';

describe('a link to a key, on Windows', () => {
  const from = (uri, text) => resolveLink(uri, text, '.sederkey');

  it('may have backslashes, quotation marks and a drive', () => {
    const sheet = 'file:///C:/Class%201/sheets/a.seder';
    assert.equal(from(sheet, '..\\keys\\k.sederkey'), 'file:///c%3A/Class%201/keys/k.sederkey');
    assert.equal(from(sheet, '"D:\\My keys\\K.SEDERKEY"'), 'file:///d%3A/My%20keys/K.SEDERKEY');
  });

  it('stays on the share that holds the worksheet, and cannot name another', () => {
    const sheet = 'file://school/share/a.seder';
    assert.equal(from(sheet, 'k.sederkey'), 'file://school/share/k.sederkey');
    assert.throws(() => from(sheet, '\\\\other\\share\\k.sederkey'), /not an address on a network/);
  });
});
