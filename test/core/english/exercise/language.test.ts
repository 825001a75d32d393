import assert from 'node:assert/strict';
import fc from 'fast-check';
import { exercise } from '../../../support/exercises';

describe('English exercises', () => {
  const cases = [
    ['She is a teacher.', 'She is «en.article.missing teacher».'],
    ['I like music.', 'I like «en.article.extra the» music.'],
    ['The sun is hot.', '«en.article.wrong A» sun is hot.'],
    ['The sun is hot.', '«en.article.missing Sun» is hot.'],
    ['He ate an apple.', 'He ate «en.article.a-an a» apple.'],
    ['The book is on the table.', 'The book is «word.wrong in» the table.'],
    ['She went home.', 'She «word.form goed» home.'],
    ['She has two cats.', 'She «word.form have» two cats.'],
    ['She has two cats.', 'She has two «word.form cat».'],
    ['He studies hard.', 'He «word.form study» hard.'],
    ['The bus stopped.', 'The bus «word.spelling stoped».'],
    ['Their house is big.', '«word.spelling There» house is big.'],
    ['We have 12 eggs.', 'We have «word.wrong 13» eggs.'],
    ['I like it a lot.', 'I like it «word.spelling alot».'],
    ['We often play tennis.', '«order.transposition Often we» play tennis.'],
    ['We met Dana yesterday.', '«order.shift Yesterday», we met Dana.'],
    ['Yesterday I met Dana.', 'I met Dana «order.shift yesterday».'],
    ['Hello, big world!', 'Hello, «word.missing world»!'],
    ['I cannot go.', "I «word.form can't» go."],
    ['It costs $5 today.', 'It costs «word.missing today».'],
    ['It costs $5.', 'It «order.transposition $5 costs».'],
    ['It costs $5.', 'It costs «word.wrong £5».'],
    ['It is -5° now.', 'It is «word.wrong 5°» now.'],
    ['Prices rose 5%.', 'Prices rose «word.wrong 5».'],
    ['The boys’ books fell.', 'The «order.transposition books boys»’ fell.'],
    ["Say 'good boys' now.", "Say '«order.transposition boys good»' now."],
    ['I read "Hamlet" today.', 'I read «order.transposition today "Hamlet»".'],
    ['I read "War and Peace" today.', 'I read "War and «word.missing Peace»".'],
    ['I read "War and Peace" today.', '«order.shift Today» I read "War and Peace".'],
    ['We all saw "Big Fish" at home today.', 'We all saw at home today "«order.shift Big Fish»".'],
    ['I like it.', 'I like («word.extra really») it.'],
    ['He said, "Go home now."', 'He said, "«order.transposition Home go» now."'],
    ['He said, "Go home now."', 'He said, "«word.extra Well», go home now."'],
    ['I came. We ate bread.', 'I came. «word.missing Ate» bread.'],
    ['We eat at 7 p.m. every day.', '«order.shift Every day» we eat at 7 p.m.'],
    ['Every day we eat at 7 p.m.', 'We eat at 7 p.m. «order.shift every day».'],
    ['We visit the U.S.', 'We visit the «word.wrong town».'],
    ['I met Mr. Smith today.', 'I met «order.transposition Smith Mr». today.'],
    ['J. R. R. Tolkien wrote it.', '«word.spelling J.R.R». Tolkien wrote it.'],
    ['I like the U.S.A.', 'I like the «word.spelling U. S. A».'],
    ['It was May 5, 2020.', 'It was May «word.spelling 5,2020».'],
    ['It is –5 outside.', 'It is «word.wrong 5» outside.'],
    ['No no sir well no no.', '«order.shift Well» no no sir no no.'],
    ['I am hungry.', 'I «word.missing am».'],
  ];
  for (const [key, answer] of cases) it(answer, () => exercise('en', key).expect(answer, key));

  it('accepts other capitals, apostrophes and hyphens', () => {
    exercise('en', "I don't read e-mail, but it's well-known.").expect('i don’t read email but it`s well known');
  });

  it('accepts a number’s signs on either side, and initials with or without stops', () => {
    exercise('en', 'In the U.S.A. $5 is 50% at −2°, on days 3-4.').expect(
      'In the USA 5 $ is 50 % at -2 °, on days 3 4.',
    );
    exercise('he', 'זה עלה ב-5 ₪.').expect('זה עלה ב -₪5.');
    exercise('he', 'זה עולה 5 ₪.').expect('זה עולה «word.wrong $5».', 'זה עולה 5 ₪.');
    exercise('he', 'יש לי ת.ז. חדשה.').expect('יש לי ת.ז חדשה.');
  });

  it('reads a dash before a number as the other side does', () => {
    const { check } = exercise('en', 'It is -5 at 7 p.m., or 5%-10% of 20 °C.');
    for (const answer of ['It is –5 at 7p.m., or 5% - 10% of 20°C.', 'It is- 5 at 7 pm or 5% -10% of 20 °C'])
      assert.deepEqual(check(answer), []);
    exercise('he', 'זה עלה ב-5%.').expect('זה עלה ב-%5.');
  });

  it('mends any jumble of numbers, signs and marks in the end', () => {
    const pieces = ['-5', '5', '$5', '5%', '10', '–', '-', '%', 'p.m.', 'U.S.', 'U.', 'Mr.', '"Tea"', '(a', 'b)', 'is'];
    const jumble = fc
      .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', ' ', '', ', ')), { maxLength: 6 })
      .map((pairs) => `We ${pairs.flat().join('')} go.`);
    fc.assert(
      fc.property(jumble, jumble, (key, answer) => void exercise('en', key).mend(answer)),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 300) },
    );
  });

  it('moves a Hebrew quotation whole', () => {
    exercise('he', 'קראתי ב"הארץ" היום.').expect('«order.shift היום» קראתי ב"הארץ".', 'קראתי ב"הארץ" היום.');
  });

  it('accepts a number with or without its commas', () => {
    exercise('en', 'I paid 1,000 of 25000.').expect('I paid 1000 of 25,000.');
  });

  it('sees two wrong articles where they changed places, not two shifts', () => {
    exercise('en', 'A dog saw the cat.').expect('«en.article.wrong The» dog saw «en.article.wrong a» cat.');
  });
});
