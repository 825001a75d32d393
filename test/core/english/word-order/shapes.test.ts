import assert from 'node:assert/strict';
import {
  EDGE,
  either,
  except,
  lookingAt,
  not,
  optional,
  sequence,
  upTo,
} from '../../../../server/src/core/english/word-order/patterns/shapes';

const TOKENS = 'the/DT big/JJ red/JJ bus/NN'
  .split(' ')
  .map((pair) => ({ lower: pair.split('/')[0], tag: pair.split('/')[1] }));
const rightwards = (shape, at = 0) => lookingAt(shape, 1)(TOKENS, at);

describe('shapes of tokens', () => {
  it('match words and tags, with repeats up to a limit', () => {
    assert.ok(rightwards(sequence('a the', upTo(2, 'JJ'), 'NN', EDGE)));
    assert.ok(!rightwards(sequence('a the', upTo(1, 'JJ'), 'NN')));
  });

  it('make exceptions', () => {
    assert.deepEqual(
      [1, 2].map((at) => rightwards(except('JJ', 'red'), at)),
      [true, false],
    );
    assert.deepEqual(
      [1, 2].map((at) => rightwards(sequence('JJ', not('JJ')), at)),
      [false, true],
    );
  });

  it('read leftwards too', () => {
    assert.ok(lookingAt(sequence(EDGE, 'the', 'big'), -1)(TOKENS, 1));
    assert.ok(!lookingAt(sequence('big', 'the'), -1)(TOKENS, 1));
  });

  it('know what they can start with', () => {
    assert.deepEqual(sequence(optional('DT'), either('JJ', 'NN'), 'VB').openers([]), ['DT', 'JJ', 'NN']);
  });
});
