import assert from 'node:assert/strict';
import { CLOSED_SETS_ONLY, HebrewLanguage } from '../../../../server/src/core/hebrew/exercise/language';
import { Marker } from '../../../../server/src/core/scoring/marker';
import { exercise, plain } from '../../../support/exercises';

describe('Hebrew exercises', () => {
  describe('accept a right answer', () => {
    const cases = [
      ['with vowel points', 'הם דיברו על השולחן.', 'הֵם דִּבְּרוּ עַל הַשֻּׁלְחָן'],
      ['without the key’s vowel points', 'הֵם דִּבְּרוּ עַל הַשֻּׁלְחָן.', 'הם דיברו על השולחן'],
      ['with a consonant that unpointed spelling doubles', 'יש לי תקווה עכשיו בצהריים', 'יֵשׁ לִי תִּקְוָה עַכְשָׁו בַּצָּהֳרַיִם'],
      ['with qamats qatan', 'התוכנית טובה', 'הַתָּכְנִית טוֹבָה'],
      ['with precomposed letters', 'שלום לך', '\uFB2Aל\uFB4Bם לך'],
      ['with direction marks', 'אני גר בעיר.', '\u200Fאני \u202Bגר\u202C בע\u200Fיר\u200E.'],
      ['with other quotes', "הוא בצה\"ל עם ג'ורג'.", 'הוא בצה״ל עם ג׳ורג׳'],
      ['with two apostrophes for gershayim', 'הוא בצה"ל', "הוא בצה''ל"],
      ['without quotation marks after a particle', 'קראתי את ה"עיתון"', 'קראתי את העיתון'],
      ['with another hyphen or none', 'הלכתי לבית-הספר ב-8', 'הלכתי לבית־הספר ב8'],
      ['in a fuller spelling that is standard too', 'אמא באה בצהריים', 'אימא באה בצוהריים'],
      ['with ligatures', 'תקווה בצהריים', 'תק\u05F0ה בצהר\u05F2ם'],
      ['with other spacing', 'אני גר בעיר.', '  אני\u00A0 גר\tבעיר  .'],
    ];
    for (const [name, key, answer] of cases) it(name, () => exercise('he', key).expect(answer));
  });

  describe('say what changed', () => {
    const cases = [
      ['קניתי ספר חדש', 'קניתי «word.form ספרים» חדש', /plural for singular/],
      ['הילדה שלי רעבה', 'הילדה שלי «word.form רעב»', /masculine for feminine/],
      ['אתמול הוא כתב מכתב', 'אתמול הוא «word.form יכתוב» מכתב', /another tense \(future for past\)/],
      ['היא כתבה מכתב ארוך', 'היא «word.form כתב» מכתב ארוך', /masculine for feminine/],
      ['הוא כותב מכתב', 'הוא «word.form כתב» מכתב', /another tense/],
      ['אני כתבתי מכתב', 'אני «word.form כתבת» מכתב', /another person/],
      ['הוא לבש מעיל', 'הוא «word.form התלבש» מעיל', /another binyan/],
      ['ראיתי את הבית הגדול', 'ראיתי את הבית «word.form גדול»', /a missing article/],
      ['הלכתי לשוק', 'הלכתי «word.form בשוק»', /another preposition/],
      ['אני גר בבית', 'אני גר «word.form בהבית»', /an extra article/],
      ['היא באה', '«word.form הוא» באה', /masculine for feminine/],
      ['זה הספר שלי', 'זה הספר «word.form שלך»', /another pronoun ending/],
      ['זאת עוגת שוקולד', 'זאת «word.form עוגה» שוקולד', /plain form for the construct/],
      ['יש כאן שולחנות', 'יש כאן «word.form שולחנים»', /another ending/],
      ['הם לומדים עברית', 'הם «word.spelling לופדים» עברית', /a wrong root letter/],
      ['הוא שותה מים', 'הוא שותה «word.spelling מיים»', /an extra/],
      ['הוא כותב מכתב', 'הוא «word.spelling כוטב» מכתב', /two letters that sound alike/],
      ['שלום לכולם', '«word.spelling שלומ» לכולם', /wrong shape/],
      ['הם לומדים עברית', 'הם לומדים «word.spelling ערבית»', /wrong order/],
      ['הספר על השולחן', 'הספר «word.wrong אל» השולחן', /another word/],
      ['יש לי כלב', 'יש לי «word.wrong סוס»', /another word/],
    ];
    for (const [key, answer, message] of cases) {
      it(`${message.source}: ${key}`, () => {
        const [finding] = exercise('he', key).expect(answer, key);
        assert.match(finding.message, message);
        const hidden = key.split(' ').find((word) => !answer.includes(word));
        if (hidden) assert.ok(!finding.message.includes(hidden), 'the message gives the answer away');
      });
    }
  });

  it('notes defective spelling without a deduction', () => {
    for (const [key, answer] of [
      ['הם דיברו איתי', 'הם «word.spelling דברו» איתי'],
      ['זה שולחן', 'זה «word.spelling שלחן»'],
    ]) {
      const [{ severity, deduction }] = exercise('he', key).expect(answer, key);
      assert.deepEqual([severity, deduction], ['information', 0]);
    }
  });

  it('takes two like words that changed places for a transposition', () => {
    exercise('he', 'זה הספר שלו שלא קראתי').expect('זה הספר «order.transposition שלא שלו» קראתי');
  });

  it('does not take wrong vowel points for the right word', () => {
    exercise('he', 'הוא שומר עליי').expect('הוא «word.form שָׁמַר» עליי');
  });

  it('shows the word’s parts and its row of the table', () => {
    const [{ explanation }] = exercise('he', 'אני כתבתי').check('אני כתבנו');
    assert.match(plain(explanation), /\["כתב","stem"\],\["נו","ending"\]/);
    assert.match(plain(explanation), /\["I","you \(m\.\)".*\["כתבתי","כתבת"/);
  });

  it('states a rule of order only where one is broken', () => {
    const key = exercise('he', 'אתמול קניתי ספר חדש');
    assert.match(plain(key.check('אתמול קניתי חדש ספר')[0].explanation), /adjective comes after its noun/);
    assert.match(plain(key.check('קניתי ספר חדש אתמול')[0].explanation), /may still be possible/);
  });

  it('keeps each cited word from swapping places with the next', () => {
    const [{ message }] = exercise('he', 'ספר חדש').check('חדש ספר');
    assert.match(message, /“\u2068חדש\u2069” and “\u2068ספר\u2069”/);
  });

  it('tells forms from slips by the closed sets alone, if there is no analyser', () => {
    const marker = new Marker(['הילדים למדו'], new HebrewLanguage('he', CLOSED_SETS_ONLY));
    const kinds = (answer) => marker.mark(answer).mistakes.map(({ kind }) => kind);
    assert.deepEqual([kinds('וילדות למדו'), kinds('הילדים לפדו')], [['form'], ['spelling']]);
  });
});
