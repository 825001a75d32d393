import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sentences, tokenise } from '../../../../server/src/core/hebrew/analysis/tokens';

describe('Hebrew tokens', () => {
  for (const [text, expected] of [
    ['צה״ל, צה"ל ומנכ"לים', 'צה"ל , צה"ל ומנכ"לים'],
    ['קראתי ב"הארץ".', 'קראתי ב " הארץ " .'],
    ['ג׳ירפה וסנדוויץ׳', "ג'ירפה וסנדוויץ'"],
    ["אמר 'שלום' והלך", "אמר ' שלום ' והלך"],
    ['בית־ספר ב-1,000.5', 'בית - ספר ב - 1,000.5'],
    ['הiPhone15 שלי', 'ה iPhone15 שלי'],
    ['\u200Fשָׁלוֹם\u200E \uFB2Aם', 'שלום שם'],
  ]) {
    it(`cuts ${text}`, () =>
      assert.deepEqual(
        tokenise(text).map((token) => token.text),
        expected.split(' '),
      ));
  }

  it('ends a sentence at its punctuation', () => {
    assert.deepEqual(
      sentences('מי בא? אני. טוב').map(({ length }) => length),
      [3, 2, 1],
    );
  });

  it('points at the source', () => {
    const unit = fc.constantFrom(...'אבם\u05B8"\'׳״־ .a1😀\u2060\u200F');
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        for (const { start, end, source } of tokenise(text)) assert.equal(text.slice(start, end), source);
      }),
    );
  });
});
