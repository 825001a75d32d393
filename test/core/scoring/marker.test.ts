import assert from 'node:assert/strict';
import fc from 'fast-check';
import { MOODLE_GRADINGS } from '../../../server/src/core/scoring/gradings';
import { DEFAULT_PENALTIES } from '../../../server/src/core/scoring/penalties';
import { exercise } from '../../support/exercises';
import { marked } from '../../support/marked';

describe('marking', () => {
  const key = exercise('en', 'My sister often reads long novels at night.');

  it('deducts as the contract says', () => {
    const lost = (answer) => (1 - key.score(answer)) * 8;
    assert.equal(lost('My sister reads long novels at night'), 1);
    assert.equal(lost('My sister often reads long dull novels at night'), 1);
    assert.equal(lost('My sister often reads long poems at night'), 1);
    assert.equal(lost('My sister reads often long novels at night'), 1);
    assert.equal(lost('At night my sister often reads long novels'), 1.5);
    assert.equal(lost('My sister often read long novels at night'), 0.5);
    assert.equal(lost('My sistre often reads long novels at night'), 0.25);
    assert.equal(key.score('Bananas grow quickly'), 0);
  });

  it('uses the teacher’s penalties', () => {
    assert.equal(
      exercise('en', 'She has two cats', { penalties: { ...DEFAULT_PENALTIES, form: 2 } }).score('She has two cat'),
      0.5,
    );
  });

  it('gives Moodle’s nine gradings', () => {
    const scores = MOODLE_GRADINGS.map((grading) => exercise('de', 'A B C D E F', { grading }).score('C B D E F A'));
    const expected = [0, 1 / 6, 2 / 5, 2 / 6, 4 / 12, 9 / 15, 4 / 6, 4 / 6, 20 / 30];
    assert.deepEqual(
      scores.map((score) => score.toFixed(6)),
      expected.map((score) => score.toFixed(6)),
    );
    for (const grading of MOODLE_GRADINGS) assert.equal(exercise('de', 'A B C', { grading }).score('A B C'), 1);
  });

  it('takes the answer that costs least, and the earlier of equals', () => {
    const { marker } = exercise('en', ['We left early today', 'Today we left early', 'Today we left early']);
    assert.equal(marker.mark('Today we early left').rank, 1);
  });

  it('keeps labelled alternatives together', () => {
    const agreeing = exercise('he', 'אני [g:רעב/רעבה] ו[g:עייף/עייפה].');
    agreeing.expect('אני רעבה ועייפה');
    assert.deepEqual(
      agreeing.check('אני רעבה ועייף').map(({ code }) => code),
      ['word.form'],
    );
  });

  it('finds the right one of thousands of alternatives', () => {
    const many = exercise(
      'en',
      '[I/We/They] [often/never/always/] [buy/sell/eat] [red/green/ripe/] [apples/pears/plums] [here/there/today] [at noon/in May/by hand]',
    );
    many.expect('They always eat ripe plums today by hand');
    many.expect('They always eat ripe «word.spelling plmus» today by hand');
    many.expect('They «order.transposition eat always» plums today by hand');
  });

  it('is strict about punctuation and case only when asked', () => {
    const strict = exercise('en', 'Yes, I met Dana.', { strict: ['punctuation', 'case'] });
    strict.expect('«word.punctuation Yes» I met «word.case dana».');
    assert.equal(strict.mend('yes I met dana'), 'Yes, I met Dana.');
  });

  it('refuses an answer past a limit', () => {
    assert.throws(() => key.check('word '.repeat(201)), /limit is 200 words/);
    assert.throws(() => key.check('w'.repeat(101)), /100 letters/);
  });

  describe('an unfinished answer', () => {
    it('gets nothing while it is on its way to a correct one', () => {
      const sentences = ['בארץ ישראל לא דיברו תמיד בשפה העברית', 'לא תמיד דיברו בשפה העברית בארץ ישראל'];
      const typed = exercise('he', sentences);
      for (const sentence of sentences) {
        for (let length = 1; length <= sentence.length; length++)
          assert.deepEqual(typed.check(sentence.slice(0, length), true), []);
      }
    });

    it('still shows mistakes before its last word', () => {
      const answer = 'My sistre often rea';
      assert.equal(marked(answer, key.check(answer, true)), 'My «word.spelling sistre» often rea');
    });
  });
});

describe('marking, for any sentence', () => {
  const VOCABULARIES = {
    he: 'אתמול ילד קנה ספר חדש בחנות עם סבתא מאוד'.split(' '),
    en: 'yesterday boy bought book new shop with grandma very'.split(' '),
  };
  const STRANGERS = { he: 'פיל', en: 'zebra' };

  for (const [tag, vocabulary] of Object.entries(VOCABULARIES)) {
    // So few words make repeats common.
    const sentence = fc.array(fc.constantFrom(...vocabulary), { minLength: 3, maxLength: 12 });
    const gap = fc.constantFrom(' ', '  ', ' 😀 ', '\r\n', ', ', ' \u200F');

    it(`${tag}: a correct answer gets nothing`, () => {
      fc.assert(
        fc.property(
          sentence,
          gap,
          (words, between) => exercise(tag, words.join(' ')).check(words.join(between)).length === 0,
        ),
      );
    });

    it(`${tag}: one planted error gets one finding, rightly named`, () => {
      const plant = {
        'word.missing': (words, at) => words.toSpliced(at, 1),
        'word.extra': (words, at) => words.toSpliced(at, 0, STRANGERS[tag]),
        'word.wrong': (words, at) => words.with(at, STRANGERS[tag]),
        'order.transposition': (words, at) => words.toSpliced(at, 2, ...words.slice(at, at + 2).reverse()),
        'order.': (words, at, to) => words.toSpliced(at, 1).toSpliced(to, 0, words[at]),
      };
      fc.assert(
        fc.property(
          sentence,
          fc.constantFrom(...Object.keys(plant)),
          fc.nat(),
          fc.nat(),
          gap,
          (words, code, at, to, between) => {
            const answer = plant[code](words, at % words.length, to % words.length);
            fc.pre(answer.join() !== words.join());
            const text = answer.join(between);
            const findings = exercise(tag, words.join(' ')).check(text);
            assert.deepEqual(
              findings.map((finding) => finding.code.slice(0, code.length)),
              [code],
            );
            const marks = text.slice(findings[0].start, findings[0].end).split(between);
            assert.ok(
              marks.every((word) => answer.includes(word)),
              'the range is not on whole words',
            );
          },
        ),
        { numRuns: 300 },
      );
    });

    it(`${tag}: fixes, in any order, end at a correct answer`, () => {
      const slip = fc.constantFrom(...vocabulary).map((word) => word.slice(0, -1));
      const anyAnswer = fc.array(
        fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...vocabulary, STRANGERS[tag]) }, slip),
        { minLength: 1, maxLength: 12 },
      );
      fc.assert(
        fc.property(
          fc.array(sentence, { minLength: 1, maxLength: 3 }),
          anyAnswer,
          gap,
          fc.nat(),
          (keys, words, between, choice) => {
            const lines = keys.map((each) => each.join(' '));
            const mended = exercise(tag, lines).mend(
              words.join(between),
              (findings) => findings[choice % findings.length],
            );
            assert.ok(lines.includes(mended.match(/\p{L}+/gu).join(' ')), mended);
          },
        ),
        { numRuns: 300 },
      );
    });
  }
});
