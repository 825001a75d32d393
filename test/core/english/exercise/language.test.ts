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

  it('accepts a number with or without its commas', () => {
    exercise('en', 'I paid 1,000 of 25000.').expect('I paid 1000 of 25,000.');
  });

  it('sees two wrong articles where they changed places, not two shifts', () => {
    exercise('en', 'A dog saw the cat.').expect('«en.article.wrong The» dog saw «en.article.wrong a» cat.');
  });
});
