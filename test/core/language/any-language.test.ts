import assert from 'node:assert/strict';
import { anyLanguage } from '../../../server/src/core/language/any-language';
import { Marker } from '../../../server/src/core/scoring/marker';

const mistakes = (tag, key, answer) =>
  new Marker([key], anyLanguage(tag)).mark(answer).mistakes.map(({ kind }) => kind);

describe('a language with no morphology', () => {
  const right = [
    ['de', 'Die Straße ist groß.', 'DIE STRASSE IST GROSS'],
    ['tr', 'İstanbul çok ılık.', 'istanbul çok ILIK'],
    ['el', 'Ο δρόμος είναι εδώ', 'Ο ΔΡΟΜΟΣ ΕΙΝΑΙ ΕΔΩ'],
    ['ar', 'ذهب الولد', 'ذَهَـــبَ الوَلَدُ'],
    ['ru', 'Я люблю\u0301 молоко\u0301.', 'Я люблю молоко'],
    ['en', 'We say שָׁלוֹם', 'We say שלום'],
  ];
  for (const [tag, key, answer] of right)
    it(`accepts ${answer}`, () => assert.deepEqual(mistakes(tag, key, answer), []));

  const misspelled = [
    ['de', 'groß', 'gross'],
    ['de', 'Äpfel', 'APFEL'],
    ['fr', 'sœur', 'soeur'],
    ['es', 'está', 'esta'],
  ];
  for (const [tag, key, answer] of misspelled)
    it(`takes ${answer} for a misspelling`, () => assert.deepEqual(mistakes(tag, key, answer), ['spelling']));
});
