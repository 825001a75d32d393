import assert from 'node:assert/strict';
import { tilesOf } from '../../../server/src/core/exercise/word-bank';
import { toSentence } from '../../../server/src/core/text/words';

describe('the tiles of a word bank', () => {
  it('keep the signs that belong to a word, and no others', () => {
    const sentence = toSentence('Well-known U.S. shops, and/or AT&T, take $5 (50%).Yes!', (word) => word);
    assert.equal(tilesOf(sentence).join(' '), 'Well-known U.S. shops and/or AT&T take $5 50% Yes');
  });
});
