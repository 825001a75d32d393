import assert from 'node:assert/strict';
import fc from 'fast-check';
import { comparedWords, kindOf, wordEdits } from '../../../../server/src/core/english/word-order/extraction';

const kind = (original, corrected) =>
  kindOf(wordEdits(...[original, corrected].map((text) => comparedWords(text.split(' ')))));

describe('sorting corrected sentences', () => {
  it('follows the paper’s two equations', () => {
    assert.equal(kind('Always we walk .', 'We always walk .'), 'word order only');
    assert.equal(kind('He walk to school .', 'He walks to the school .'), 'other only');
    assert.equal(kind('Always he walk .', 'He always walks .'), 'both');
  });

  it('counts repeated words', () => {
    assert.equal(kind('very we like it a lot', 'we like it a lot very very'), 'both');
  });

  it('takes no moved comma for word order', () => {
    assert.equal(kind('It rained so , we left', 'It rained , so we left'), 'other only');
  });

  it('calls any reordering word order, and any deletion something else', () => {
    const words = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 2 });
    fc.assert(
      fc.property(words, (original) => {
        const sorted = original.toSorted();
        fc.pre(sorted.join() !== original.join());
        assert.equal(kindOf(wordEdits(original, sorted)), 'word order only');
        assert.equal(kindOf(wordEdits(original, original.toSpliced(1, 1))), 'other only');
      }),
    );
  });
});
