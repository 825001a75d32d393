import assert from 'node:assert/strict';
import { Refusal } from '../../server/src/core/refusal';
import { parseConllu } from '../../server/src/formats/corpora/conllu';
import { annotate } from '../../server/src/service/annotate';
import { hebrew } from '../support/hebrew';

describe('annotating a Hebrew file', () => {
  it('makes a sentence of each line that has text', () => {
    const sentences = parseConllu(annotate(hebrew, 'שלום. מה נשמע?\n\nהכול טוב'));
    assert.deepEqual(
      sentences.map(({ text }) => text),
      ['שלום. מה נשמע?', 'הכול טוב'],
    );
  });

  it('gives the same result whatever the line ends, spacing and direction marks', () => {
    assert.equal(annotate(hebrew, '\u200F הוא\tבא. \r\n\u200F\r\nהיא  באה.\r'), annotate(hebrew, 'הוא בא.\nהיא באה.'));
  });

  it('refuses text without Hebrew', () => assert.throws(() => annotate(hebrew, 'Hello.'), Refusal));
});
