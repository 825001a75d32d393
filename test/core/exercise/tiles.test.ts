import assert from 'node:assert/strict';
import { placesOfTiles } from '../../../server/src/core/exercise/tiles';

const used = (bank, answer) =>
  placesOfTiles(bank.split(' '), answer).map((place) => place && answer.slice(place.start, place.end));

describe('word tiles', () => {
  it('are used whatever the capitals, points, quotes and punctuation', () => {
    assert.deepEqual(used("go don't we", 'We don’t, well'), [undefined, 'don’t', 'We']);
    assert.deepEqual(used('שלום', 'שָׁלוֹם!'), ['שָׁלוֹם']);
  });

  it('are used one for each word of the answer', () => {
    assert.deepEqual(used('the the cat', 'The cat'), ['The', undefined, 'cat']);
  });

  it('may be a hyphenated pair', () => {
    assert.deepEqual(used('well well-known -', 'A well-known man'), [undefined, 'well-known', undefined]);
  });
});
