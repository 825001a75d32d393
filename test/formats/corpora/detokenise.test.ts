import assert from 'node:assert/strict';
import { detokenise } from '../../../server/src/formats/corpora/detokenise';

describe('detokenising', () => {
  it('joins punctuation, clitics, quotes and hyphens', () => {
    const tokens = `I do n't like " well - known " ( $ 5 ) boys ' toys , 'cause it 's late .`.split(' ');
    const { text, spans } = detokenise(tokens);
    assert.equal(text, `I don't like "well-known" ($5) boys' toys, 'cause it's late.`);
    assert.deepEqual(
      spans.map(({ start, end }) => text.slice(start, end)),
      tokens,
    );
  });
});
