import assert from 'node:assert/strict';
import { MAX_DIFFERENCES } from '../../../server/src/core/english/word-order/pairs';
import { correctAnswers, parseKey } from '../../../server/src/core/exercise/key';
import { Refusal } from '../../../server/src/core/refusal';
import { loadEnglishAnalyser } from '../../../server/src/service/models';
import { commonMistakes, sortCorrections, toKey } from '../../../server/src/service/teacher/mine';
import { readModel } from '../../support/models';

const analyser = await loadEnglishAnalyser(readModel);
const sorted = (...pairs) =>
  sortCorrections(
    pairs.map(([original, corrected]) => ({ original, corrected })),
    analyser,
  );

const CLASS = [
  ['Tell me where is the bank.', 'Tell me where the bank is.'],
  ['He never will like tee and/or [hot] milk.', 'He will never like tea and/or [hot] milk.'],
  [
    'We have also a small dog with a very long tail and short legs.',
    'We also have a small dog with a very long tail and short legs.',
  ],
  ['She have a cat.', 'She has a cat.'],
  ['All is well.', 'All is well.'],
];

describe('mining corrections', () => {
  it('sorts the changed sentences and names their mistakes', () => {
    assert.deepEqual(
      sorted(...CLASS).map(({ kind, mistakes }) => [kind, ...mistakes]),
      [
        ['word order only', 'Indirect question'],
        ['both', 'Adverb position'],
        ['word order only', 'Adverb position'],
        ['other only'],
      ],
    );
  });

  it('cuts an essay into sentence pairs, and keeps joined sentences together', () => {
    const pairs = sorted([
      'Always we swim. It is fun.\nHe run. And he jump.',
      'We always swim. It is fun. He runs and he jumps.',
    ]);
    assert.deepEqual(
      pairs.map(({ original, corrected }) => [original, corrected]),
      [
        ['Always we swim.', 'We always swim.'],
        ['He run. And he jump.', 'He runs and he jumps.'],
      ],
    );
  });

  it('names a mistake in another language by the words that moved', () => {
    const [pair] = sortCorrections([
      { original: 'Ich habe gegessen einen Apfel.', corrected: 'Ich habe einen Apfel gegessen.' },
    ]);
    assert.deepEqual(pair.mistakes, ['The place of “gegessen”']);
  });

  it('takes neither an article nor a far-off word for a moved one', () => {
    const pairs = sorted(
      ['We ate the half of cakes quick.', 'We ate half of the cakes quickly.'],
      [
        'We entered to the big old hall and listened music again.',
        'We entered the big old hall and listened to music.',
      ],
    );
    assert.deepEqual(
      pairs.map(({ kind, mistakes }) => [kind, ...mistakes]),
      [['both'], ['both']],
    );
  });

  it('refuses texts that differ too much to compare', () => {
    assert.throws(() => sorted(['a '.repeat(MAX_DIFFERENCES), 'b']), Refusal);
  });

  it('makes a sound key, with the commonest mistake and its clearest sentence first', () => {
    const key = parseKey(toKey(commonMistakes(sorted(...CLASS)), 'en'));
    assert.deepEqual(key.problems, []);
    assert.deepEqual(
      [...key.exercises.values()].flatMap(correctAnswers),
      [2, 1, 0].map((i) => CLASS[i][1]),
    );
  });

  it('makes no empty key', () => assert.throws(() => toKey([], 'en'), Refusal));
});
