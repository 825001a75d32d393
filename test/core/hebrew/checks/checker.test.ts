import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DEFAULT_PROSE_OPTIONS, INVISIBLE, OPAQUE } from '../../../../server/src/core/text/prose';
import { applyEdits } from '../../../../server/src/core/text/span';
import { hebrew } from '../../../support/hebrew';
import { expectFindings } from '../../../support/marked';

const check = (text, options = {}) => hebrew.check({ text, previous: '' }, { ...DEFAULT_PROSE_OPTIONS, ...options });

const MISTAKES = {
  agreement: [
    ['ראיתי «he.agreement ילדה גדול».', 'ראיתי ילדה גדולה.'],
    ['יש לנו «he.agreement שולחנות חדשות».', 'יש לנו שולחנות חדשים.'],
    ['אני גר «he.agreement בעיר גדול».', 'אני גר בעיר גדולה.'],
    ['אני אוהב את «he.agreement המסעדה הזה».', 'אני אוהב את המסעדה הזאת.'],
    ['יש לי «he.agreement שלוש ספרים».', 'יש לי שלושה ספרים.'],
    ['יש לי «he.agreement שני אחיות».', 'יש לי שתי אחיות.'],
    ['בכיתה יש «he.agreement חמש עשרה תלמידים».', 'בכיתה יש חמישה עשר תלמידים.'],
    ['אני שותה «he.agreement מים קר».', 'אני שותה מים קרים.'],
    ['לא הבנתי מה הוא «he.agreement רוצים».', 'לא הבנתי מה הוא רוצה.'],
    ['הילדים של השכנה «he.agreement משחק» בחצר.', 'הילדים של השכנה משחקים בחצר.'],
    ['היא «he.agreement לומד» עברית.', 'היא לומדת עברית.'],
    ['מחר אני «he.agreement ילך» לים.', 'מחר אני אלך לים.'],
    ['את «he.agreement מדבר» עברית?', 'את מדברת עברית?'],
    ['היא קמה «he.agreement והלך» לעבודה.', 'היא קמה והלכה לעבודה.'],
    ['«he.agreement היה» לי חופשה.', 'הייתה לי חופשה.'],
    ['אתמול היא הייתה «he.agreement עייף».', 'אתמול היא הייתה עייפה.'],
  ],
  definiteness: [
    ['קניתי את «he.definiteness הספר חדש».', 'קניתי את הספר החדש.'],
    ['«he.definiteness ילדה הזאת» גרה פה.', 'הילדה הזאת גרה פה.'],
    ['אני גר «he.definiteness בהבית» הזה.', 'אני גר בבית הזה.'],
    ['אני אוהב «he.definiteness הספר» הזה.', 'אני אוהב את הספר הזה.'],
    ['שכחתי «he.definiteness הטלפון» בבית.', 'שכחתי את הטלפון בבית.'],
    ['אני רוצה לקנות «he.definiteness את מכונית» חדשה.', 'אני רוצה לקנות מכונית חדשה.'],
    ['«he.definiteness משפחה» שלי גרה בחיפה.', 'המשפחה שלי גרה בחיפה.'],
    ['איפה «he.definiteness מחשב» שלי?', 'איפה המחשב שלי?'],
  ],
  'construct phrases': [
    ['«he.construct הבית ספר» שלנו גדול.', 'בית הספר שלנו גדול.'],
    ['אכלנו «he.construct ארוחה ערב» במסעדה.', 'אכלנו ארוחת ערב במסעדה.'],
    ['זאת «he.construct שאלת» טובה.', 'זאת שאלה טובה.'],
    ['יש לי «he.construct שניים ילדים».', 'יש לי שני ילדים.'],
  ],
  prepositions: [
    ['אני עוזר «he.preposition את אמא» שלי.', 'אני עוזר לאמא שלי.'],
    ['הוא משתמש «he.preposition את המחשב».', 'הוא משתמש במחשב.'],
    ['עזרתי «he.preposition אותו» אתמול.', 'עזרתי לו אתמול.'],
    ['חיכיתי «he.preposition אותו».', 'חיכיתי לו.'],
    ['זה הספר «he.preposition של אני».', 'זה הספר שלי.'],
  ],
  spelling: [
    ['«he.spelling טודה» רבה.', 'תודה רבה.'],
    ['יש לי «he.spelling משפכה» גדולה.', 'יש לי משפחה גדולה.'],
    ['«he.spelling שלומ» לכולם.', 'שלום לכולם.'],
    ['הוא התחתן «he.spelling אם» השחקנית.', 'הוא התחתן עם השחקנית.'],
    ['אני לומד «he.spelling אברית».', 'אני לומד עברית.'],
    ['«he.spelling הילדם» הגיעו.', 'הילדים הגיעו.'],
    ['«he.spelling התלמדים» הגיעו.', 'התלמידים הגיעו.'],
  ],
};

const CORRECT = [
  'הבית גדול.',
  'יש לי תור לרופא שיניים.',
  'אני אוהבת לבשל למשפחה שלי.',
  'היא הכינה לו כריך.',
  'איפה עצר האוטובוס?',
  'אני רוצה לעשות הכול.',
  'זה שוקל שלושה קילוגרם.',
  'מספר הסטודנטים פוחת.',
  'אני לא יודע אם תום יבוא.',
  'הסופר שהקוראים מעריצים צוחק.',
  'הספרייה פתוחה מתשע בבוקר.',
  'הרופא שמכיר את השוטרים צעיר.',
  'המורה שאלה שאלה ולא ידעתי את התשובה.',
  'הילדים שיחקו בחוץ ואני הכנתי ארוחת ערב.',
  'אינני צריכה כסף.',
  'אני לא אוהבת בשר.',
  'אני לא מכיר את שמך האמיתי.',
  'המורה אמרה שזאת שאלה טובה.',
  'היא רצה לבית הספר.',
  'יש לי חדשות טובות.',
  'הם משחקים כדורסל.',
  'דנה ויוסי גרים בתל אביב.',
  'הוא השאיר את הדלת פתוחה.',
  'אני אוהבת את אמא שלי.',
  'עוגת השוקולד הטעימה נגמרה.',
  'הילד שהבנות אוהבות גר פה.',
  'פגשתי את קשישטוף בוורוצלב.',
  'היו״ר של צה"ל קנה צ׳יפס ו־iPhone ב־2020.',
  'הַיֶּלֶד דִּבֵּר עַל הַשֻּׁלְחָן הַגָּדוֹל.',
];

const CHANGES_OF_SUBJECT = [
  'אתמול הלכתי לים עם חברים שלי ואכלנו גלידה.',
  'אחי בא לבקר אותי והלכנו לסרט.',
  'ירד גשם כל היום ונשארתי בבית.',
  'תבואי אליי בשבת ונאכל ארוחת צהריים.',
  'שלחתי לך הודעה וענית לי רק בערב.',
  'הזמנתי פיצה והביאו אותה אחרי שעה.',
  'הוא הלך לבנק ואמרו לו שסגור.',
  'היא הגיעה הביתה והיה כבר חושך.',
  'נסעתי לאילת והייתה לי חופשה נהדרת.',
  'רצתי מהר וכאבה לי הרגל.',
];

describe('checking free Hebrew', () => {
  for (const [topic, cases] of Object.entries(MISTAKES)) {
    describe(topic, () => {
      for (const [expected, fixed] of cases) it(expected, () => void expectFindings(check, expected, fixed));
    });
  }

  for (const sentence of CORRECT) it(`accepts ${sentence}`, () => void expectFindings(check, sentence));

  for (const sentence of CHANGES_OF_SUBJECT) {
    it(`lets the subject change in ${sentence}`, () =>
      void expectFindings(
        (text) => check(text, { sensitivity: 'high' }).filter(({ code }) => code === 'he.agreement'),
        sentence,
      ));
  }

  it('finds both mistakes that a spelling checker passes', () => {
    expectFindings(check, '«he.agreement הילדה הגדול» «he.agreement הלכו».');
  });

  it('reports what it is less sure of only at high sensitivity', () => {
    expectFindings(check, 'אבא ואמא עובד היום.');
    const keenly = (text) => check(text, { sensitivity: 'high' });
    expectFindings(keenly, 'אבא ואמא «he.agreement עובד» היום.', 'אבא ואמא עובדים היום.');
  });

  it('offers both tenses where the written verb could be either', () => {
    const text = 'למה את לא בא?';
    const fixed = check(text)[0].fixes.map(({ edits }) => applyEdits(text, edits));
    assert.deepEqual(fixed.sort(), ['למה את לא באה?', 'למה את לא באת?']);
  });

  it('names both words and their grammar', () => {
    const [{ message }] = check('ראיתי ילדה גדול.');
    assert.equal(message, '“\u2068גדול\u2069” is masculine singular, but “\u2068ילדה\u2069” is feminine singular.');
  });

  it('keeps exact spans past emoji, direction marks, points and line breaks', () => {
    expectFindings(check, '😀 \u200Fהִיא\r\n«he.agreement לוֹמֵד»\u200F עברית.', '😀 \u200Fהִיא\r\nלומדת\u200F עברית.');
  });

  it('is silent beside what is not prose', () => {
    expectFindings(check, `ראיתי ילדה גדול ${OPAQUE.repeat(3)}.`);
    expectFindings(check, `היא ${OPAQUE} אתמול בערב הולך.`);
  });

  it('reads past markup, and never overwrites it', () => {
    const bold = (text) => INVISIBLE + text + INVISIBLE;
    expectFindings(check, `היא ${bold('«he.agreement לומד»')} עברית.`, `היא ${bold('לומדת')} עברית.`);
    const [{ fixes }] = expectFindings(check, `היא «he.agreement לו${INVISIBLE}מד» עברית.`);
    assert.deepEqual(fixes, []);
  });

  it('accepts the words of a personal list, with any particles', () => {
    assert.equal(check('דיברתי עם המשפכה שלי.').length, 1);
    assert.deepEqual(check('דיברתי עם המשפכה שלי.', { words: new Set(['משפכה']) }), []);
  });

  it('copes with a very long word, and with a long paragraph without a full stop', () => {
    assert.deepEqual(check('וה'.repeat(100_000)), []);
    assert.ok(check('היא לומד עברית, '.repeat(2000)).length > 1900);
  });

  it('gives findings apart and in order, with fixes that change the text and spare its markup', () => {
    const words = Object.values(MISTAKES).flatMap((cases) => cases.flatMap(([, fixed]) => fixed.split(' ')));
    const gap = fc.constantFrom(' ', ' ', ' ', '־', ', ', '\n', ` ${INVISIBLE}`, ` ${OPAQUE} `, " '");
    const markup = (text) => text.replace(/[^\u2060\uFFFC]/g, '');
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...words), gap)), (parts) => {
        const text = parts.flat().join('');
        let done = 0;
        for (const { start, end, fixes } of check(text, { sensitivity: 'high' })) {
          assert.ok(done <= start && start < end && end <= text.length);
          done = end;
          for (const fixed of fixes.map(({ edits }) => applyEdits(text, edits))) {
            assert.notEqual(fixed, text);
            assert.equal(markup(fixed), markup(text));
          }
        }
      }),
      { numRuns: 500 },
    );
  });
});
