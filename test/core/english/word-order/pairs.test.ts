import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentencePairs } from '../../../../server/src/core/english/word-order/pairs';

const cut = (original, corrected = original) => sentencePairs({ original, corrected }).map((pair) => pair.corrected);

describe('line breaks in a correction', () => {
  it('end a title, and lines that have no full stop', () => {
    const pairs = sentencePairs({
      original: 'My Town\nI like very much my town\nIt is enough big',
      corrected: 'My Town\r\nI like my town very much\r\nIt is big enough',
    });
    assert.deepEqual(pairs, [
      { original: 'My Town', corrected: 'My Town' },
      { original: 'I like very much my town', corrected: 'I like my town very much' },
      { original: 'It is enough big', corrected: 'It is big enough' },
    ]);
  });

  it('match the full stops that the teacher added', () => {
    assert.deepEqual(cut('i tea like\nalways we swim', 'I like tea. We always swim.'), [
      'I like tea.',
      'We always swim.',
    ]);
  });

  it('end a Hebrew title, and a paragraph', () => {
    assert.deepEqual(cut('העיר שלי\nאני גר בעיר גדולה.'), ['העיר שלי', 'אני גר בעיר גדולה.']);
    assert.deepEqual(cut('My town\n\nit is big.'), ['My town', 'it is big.']);
  });

  it('end no sentence before a small letter or after a comma', () => {
    assert.deepEqual(cut('I like this\nsong very much.'), ['I like this song very much.']);
    assert.deepEqual(cut('When it rains,\nI stay in.'), ['When it rains, I stay in.']);
  });

  it('end no sentence after an article, however short the line', () => {
    assert.deepEqual(cut('I saw the\nUnited States when I was a child.'), [
      'I saw the United States when I was a child.',
    ]);
  });

  it('end no sentence in text that is wrapped at any width', () => {
    const sentences = [
      'Last summer my friend Dana and I went from London to New York, where I met Tom and Ann on Fifth Avenue.',
      'On Monday I told Mary that I would visit Paris in June if I could, and I think I will.',
      'In July I am going to Rome with Ben and Sara, because I love Italian food and I need a rest.',
    ];
    const wrapped = (width) => sentences.join(' ').replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
    fc.assert(
      fc.property(fc.integer({ min: 25, max: 250 }), (width) => {
        assert.deepEqual(cut(`My Travels\n${wrapped(width)}`), ['My Travels', ...sentences]);
      }),
      { seed: 1 },
    );
  });
});
