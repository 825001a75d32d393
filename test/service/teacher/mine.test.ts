import assert from 'node:assert/strict';
import { MAX_DIFFERENCES } from '../../../server/src/core/english/word-order/pairs';
import { correctAnswers, parseKey } from '../../../server/src/core/exercise/key';
import { Refusal } from '../../../server/src/core/refusal';
import { commonMistakes } from '../../../server/src/service/teacher/mine';
import { minedKey } from '../../../server/src/service/teacher/mined-key';
import { mined, tableOf } from '../../support/mined';

const sorted = async (...rows) => (await mined({ 'a.csv': tableOf(rows) })).pairs;
const texts = (pairs) => pairs.map(({ original, corrected }) => [original, corrected]);

function keyOf(pairs, language) {
  const { text, notes } = minedKey(pairs, 10, language);
  const key = parseKey(text);
  assert.deepEqual(key.problems, []);
  return {
    text,
    notes: notes.join('\n'),
    language: key.language,
    answers: [...key.exercises.values()].map(correctAnswers),
  };
}

const GERMAN = ['Ich habe gegessen einen Apfel.', 'Ich habe einen Apfel gegessen.'];
const HEBREW = ['יש לי אדומה מכונית.', 'יש לי מכונית אדומה.'];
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
  it('sorts the changed sentences and names their mistakes', async () => {
    assert.deepEqual(
      (await sorted(...CLASS)).map(({ kind, mistakes }) => [kind, ...mistakes]),
      [
        ['word order only', 'Indirect question'],
        ['both', 'Adverb position'],
        ['word order only', 'Adverb position'],
        ['other only'],
      ],
    );
  });

  it('cuts an essay into sentence pairs, and keeps joined sentences together', async () => {
    const pairs = await sorted([
      'Always we swim. It is fun.\nHe run. And he jump.',
      'We always swim. It is fun. He runs and he jumps.',
    ]);
    assert.deepEqual(texts(pairs), [
      ['Always we swim.', 'We always swim.'],
      ['He run. And he jump.', 'He runs and he jumps.'],
    ]);
  });

  it('names a mistake in another language by the words that moved', async () => {
    const [pair] = await sorted(GERMAN);
    assert.deepEqual(pair.mistakes, ['The place of “gegessen”']);
  });

  it('takes neither an article nor a far-off word for a moved one', async () => {
    const pairs = await sorted(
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

  it('names moved words as they are written inside a sentence', async () => {
    const pairs = await sorted(
      ['Yesterday to the shop I went.', 'Yesterday I went to the shop.'],
      ['We to London went by train.', 'We went by train to London.'],
      ['They yesterday went home.', 'Yesterday they went home.'],
      ['We by train yesterday went.', 'Yesterday we by train went.'],
    );
    const names = commonMistakes(pairs).map(({ name }) => name);
    for (const words of ['I went', 'to London', 'yesterday'])
      assert.ok(names.includes(`The place of “${words}”`), names.join());
  });

  it('names the row whose texts differ too much to compare, and mines the others', async () => {
    const { pairs, failures } = await mined({ 'a.csv': tableOf([CLASS[0], ['a '.repeat(MAX_DIFFERENCES), 'b']]) });
    assert.deepEqual(texts(pairs), [CLASS[0]]);
    assert.match(failures.join(), /^a\.csv, row 3: .*more than 4000 words/);
  });
});

describe('a key of mined sentences', () => {
  it('has the commonest mistake and its clearest sentence first', async () => {
    assert.deepEqual(
      keyOf(await sorted(...CLASS)).answers,
      [2, 1, 0].map((i) => [CLASS[i][1]]),
    );
  });

  it('asks the teacher for other right orders', async () => {
    const { text, notes } = keyOf(await sorted(CLASS[0]));
    assert.match(text, /^\/\/ .*add a = line for each other order/m);
    assert.match(notes, /add a = line for each other order/);
  });

  it('makes one exercise of the same words, with each corrected order', async () => {
    const pairs = await sorted(
      ['she always is late', 'she is always late'],
      ['She always is late.', 'She is always late.'],
      ['I yesterday went home.', 'I went home yesterday.'],
      ['Yesterday went I home.', 'Yesterday I went home.'],
    );
    assert.deepEqual(
      keyOf(pairs)
        .answers.map((orders) => orders.toSorted())
        .sort(),
      [['I went home yesterday.', 'Yesterday I went home.'], ['She is always late.']],
    );
  });

  it('holds one language: the named one, or else the commonest', async () => {
    const { pairs } = await mined({ 'a.csv': tableOf([HEBREW, CLASS[0], CLASS[2]]), 'b.csv': tableOf([GERMAN]) });
    const held = (named) => {
      const { language, answers } = keyOf(pairs, named);
      return [language, ...answers.flat()];
    };
    assert.deepEqual(held(), ['en', CLASS[0][1], CLASS[2][1]]);
    assert.deepEqual(held('he'), ['he', HEBREW[1]]);
    assert.deepEqual(held('de'), ['de', GERMAN[1]]);
    assert.match(keyOf(pairs).notes, /leaves out 2 sentences/);
  });

  it('does not take German for English', async () => {
    const { language, notes } = keyOf(await sorted(GERMAN));
    assert.equal(language, 'und');
    assert.match(notes, /neither English nor Hebrew/);
  });

  it('doubts a named language that the sentences are not in', async () => {
    assert.match(keyOf(await sorted(HEBREW), 'en').notes, /seem to be in he/);
  });

  it('is never empty', () => assert.throws(() => minedKey([], 10), Refusal));
});
