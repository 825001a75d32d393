import assert from 'node:assert/strict';
import fc from 'fast-check';
import { agreementCode } from '../../../server/src/core/hebrew/lexicon/tag';
import { hebrew } from '../../support/hebrew';

/** A reading in short: its particles, lemma and grammar. */
const summary = (reading) =>
  [
    reading.particles.map(({ form, unwritten }) => (unwritten ? `(${form})` : form)).join('+'),
    reading.lemma,
    reading.pos,
    reading.binyan,
    reading.tense,
    agreementCode(reading),
    reading.construct && 'construct',
    reading.suffix && `+${agreementCode(reading.suffix)}`,
  ]
    .filter(Boolean)
    .join(' ');

const inSentence = (sentence, word) => hebrew.wordAt(sentence, sentence.indexOf(word) + 1).reading;

describe('the Hebrew analyser', () => {
  it('gives what table 1 of Dickinson, Kübler and Meyer (2012) needs for their sentence 8a', () => {
    const [gift, they, bought] = hebrew.analyse('האם הן שילמו הרבה כסף בשביל המתנה שהן קנו ?'.split(' ')).slice(6);
    assert.equal(summary(gift), 'ה מתנה NOUN fs');
    assert.deepEqual(gift.roles, ['PARTICLE', 'PATTERN', 'R2', 'R3', 'INFL-SFX']);
    assert.equal(summary(they), 'ש הוא PRON 3fp');
    assert.equal(summary(bought), 'קנה VERB PAAL past 3cp');
    assert.deepEqual([bought.root, bought.roles], ['קנה', ['R1', 'R2', 'INFL-SFX']]);
  });

  for (const [sentence, word, expected] of [
    ['לא תמיד דיברו בשפה העברית.', 'בשפה', 'ב+(ה) שפה NOUN fs'],
    ['את אוהבת ספרים.', 'את', 'הוא PRON 2fs'],
    ['ראיתי את הילד.', 'את', 'את ADP'],
    ['חברי הכנסת הגיעו.', 'חברי', 'חבר NOUN mp construct'],
    ['הם מכרו את ספריהם.', 'ספריהם', 'ספר NOUN mp +3mp'],
    ['היא תלך לוועדה.', 'תלך', 'הלך VERB PAAL future 3fs'],
    ['היא כתבה מכתב.', 'כתבה', 'כתב VERB PAAL past 3fs'],
    ['הוא מזמין קפה.', 'קפה', 'קפה NOUN ms'],
    ['הם טסו לצפון.', 'לצפון', 'ל+(ה) צפון NOUN ms'],
    ['עברו שלושה חודשים.', 'חודשים', 'חודש NOUN mp'],
    ['הם סבלו מעריצותו.', 'מעריצותו', 'מ עריצות NOUN fs +3ms'],
    ['היא גרה בפלורנסבורג.', 'בפלורנסבורג', 'ב פלורנסבורג PROPN'],
    ['הוא נולד בשנת תרפ"ג.', 'תרפ"ג', 'תרפ"ג NUM'],
    ['הם גרים בארץ ישראל.', 'בארץ', 'ב ארץ NOUN fs construct'],
  ]) {
    it(`reads ${word} in ${sentence}`, () => assert.equal(summary(inSentence(sentence, word)), expected));
  }

  for (const [word, root, roles] of [
    ['תכתבי', 'כתב', 'INFL-PFX R1 R2 R3 INFL-SFX'],
    ['הגענו', 'נגע', 'PATTERN R2 R3 INFL-SFX INFL-SFX'],
    ['קמתי', 'קומ', 'R1 R3 INFL-SFX INFL-SFX'],
    ['הסתכל', 'סכל', 'PATTERN R1 PATTERN R2 R3'],
    ['ותלמידיו', 'למד', 'PARTICLE PATTERN R1 R2 PATTERN R3 INFL-SFX PRO-SFX'],
    ['שלהם', undefined, 'STEM STEM PRO-SFX PRO-SFX'],
  ]) {
    it(`gives each letter of ${word} its role`, () => {
      const [reading] = hebrew.readings(word);
      assert.deepEqual([reading.root, reading.roles.join(' ')], [root, roles]);
    });
  }

  it('marks a guess as one', () => {
    assert.deepEqual(hebrew.readings('הפלומפרים'), []);
    const reading = inSentence('ראיתי את הפלומפרים הגדולים.', 'הפלומפרים');
    assert.deepEqual([reading.guessed, reading.particles[0].form, reading.number], [true, 'ה', 'plural']);
  });

  it('reads a defective spelling as the lexicon’s word', () => {
    assert.deepEqual(hebrew.readings('תלמדים'), []);
    assert.equal(summary(inSentence('יש בכיתה תלמדים חדשים.', 'תלמדים')), 'תלמיד NOUN mp');
  });

  it('reads pointed words by their points', () => {
    assert.equal(summary(inSentence('הוּא דִּבֵּר', 'דִּבֵּר')), 'דיבר VERB PIEL past 3ms');
  });

  it('lists the forms of a word', () => {
    const forms = hebrew.paradigm(hebrew.readings('הגדולה')[0]).filter(({ construct }) => !construct);
    assert.deepEqual(
      forms.map(({ surface }) => surface),
      ['גדול', 'גדולה', 'גדולים', 'גדולות'],
    );
  });

  it('gives any token a reading with a role for each character', () => {
    const word = fc.string({ unit: fc.constantFrom(...'אבהויכלמנשתםן"'), minLength: 1, maxLength: 7 });
    fc.assert(
      fc.property(fc.array(fc.oneof(word, fc.string({ unit: 'grapheme' }))), (tokens) => {
        const readings = hebrew.analyse(tokens);
        assert.equal(readings.length, tokens.length);
        for (const { roles, surface } of readings) assert.equal(roles.length, surface.length);
      }),
    );
  });
});
