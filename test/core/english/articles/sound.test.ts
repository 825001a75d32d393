import assert from 'node:assert/strict';
import { dictionary } from 'cmu-pronouncing-dictionary';
import { indefiniteArticle } from '../../../../server/src/core/english/articles/sound';
import { tokenise } from '../../../../server/src/core/english/tokens';
import { loadEnglishAnalyser } from '../../../../server/src/service/models';
import { readModel } from '../../../support/models';

function expectArticle(article, words) {
  assert.deepEqual(
    words.split(' ').filter((word) => indefiniteArticle(word) !== article),
    [],
  );
}

describe('a or an', () => {
  it('goes by a word’s first sound', () => {
    expectArticle('an', 'apple hour honest heir umbrella unimportant uninvited unusual onerous éclair urban Oscar');
    expectArticle('a', 'house hotel university unit unanimous useful European ewe one once one-way year xylophone');
  });

  it('says letters and initials by name', () => {
    expectArticle('an', 'F X-ray e-mail FBI MRI HTML SUV MBA NHS EU MP3 mRNA F-16 M.A. FBI’s NGOs iPhone');
    expectArticle('a', 'B U-turn UK USB UFO U.S. DVD NASA NATO UNESCO');
  });

  it('says numbers aloud', () => {
    expectArticle('an', '8 80% 8th 11 11th 18-year-old 11,000 18,000,000 $8');
    expectArticle('a', '1 100 110 180 7 10-minute 118,000 $5');
  });

  it('accepts both where people say both, or the letters do not tell', () => {
    expectArticle('either', 'historic herb homage SQL FAQ LED 1800 1100s % שלום');
  });

  it('agrees with the CMU dictionary on 99.9% of the words that the lexicon knows', async () => {
    const analyser = await loadEnglishAnalyser(readModel);
    const words = Object.keys(dictionary).filter(
      (word) => /^[a-z]{4,}$/.test(word) && analyser.knows(tokenise(word)[0]),
    );
    const wrong = words.filter((word) => indefiniteArticle(word) === (/^[AEIOU]/.test(dictionary[word]) ? 'a' : 'an'));
    assert.ok(words.length > 30_000 && wrong.length < 0.001 * words.length, wrong.join(' '));
  });
});
