import assert from 'node:assert/strict';
import fc from 'fast-check';
import { englishChecker } from '../../../../server/src/core/english/checker';
import { WordOrderDetector } from '../../../../server/src/core/english/word-order/detector';
import { PATTERNS } from '../../../../server/src/core/english/word-order/patterns';
import { DEFAULT_PROSE_OPTIONS, INVISIBLE, OPAQUE } from '../../../../server/src/core/text/prose';
import { applyEdits } from '../../../../server/src/core/text/span';
import { loadEnglishAnalyser, loadWordOrderModel } from '../../../../server/src/service/models';
import { expectFindings } from '../../../support/marked';
import { readModel } from '../../../support/models';

const model = await loadWordOrderModel(readModel);
const analyser = await loadEnglishAnalyser(readModel);
const checker = englishChecker(analyser, new WordOrderDetector(model, analyser), () => []);

const check = (text, sensitivity = 'normal') =>
  checker({ text, previous: '' }, { ...DEFAULT_PROSE_OPTIONS, sensitivity });

/** `[words]` are the words to move. */
const expectMove = (wrong, right?) =>
  expectFindings(check, wrong.replaceAll('[', '«en.word-order ').replaceAll(']', '»'), right);

const MISTAKES = [
  ['She [always] is late for class.', 'She is always late for class.'],
  ['We [never] will forget this day.', 'We will never forget this day.'],
  ['I [never] have seen a whale.', 'I have never seen a whale.'],
  ["He [even] didn't say goodbye.", "He didn't even say goodbye."],
  ['You will be [always] my friend.', 'You will always be my friend.'],
  ['They have [also] a small garden.', 'They also have a small garden.'],
  ['He drinks [often] coffee at night.', 'He often drinks coffee at night.'],
  ['I go [always] to school by bus.', 'I always go to school by bus.'],
  ['[Always] we eat dinner at six.', 'We always eat dinner at six.'],
  ["[Always] I'm tired on Mondays.", "I'm always tired on Mondays."],
  ['I like [very much] this song.', 'I like this song very much.'],
  ['She speaks [very well] English.', 'She speaks English very well.'],
  ['He opened [again] the window.', 'He opened the window again.'],
  ['Phones make [easier] our lives.', 'Phones make our lives easier.'],
  ["I don't know where [can] I park.", "I don't know where I can park."],
  ['Can you tell me where [is] the station?', 'Can you tell me where the station is?'],
  ["I don't know where [has] my brother gone.", "I don't know where my brother has gone."],
  ['I wonder what time [is] it.', 'I wonder what time it is.'],
  ['Where I [can] buy a ticket?', 'Where can I buy a ticket?'],
  ['What you [are] doing?', 'What are you doing?'],
  ['Not only it [is] cheap, it is fast.', 'Not only is it cheap, it is fast.'],
  ['You know how I am [happy].', 'You know how happy I am.'],
  ['My uncle has a car [red].', 'My uncle has a red car.'],
  ['We saw a film [interesting].', 'We saw an interesting film.'],
  ['He is not [enough] old to drive.', 'He is not old enough to drive.'],
  ["We don't have money [enough] for it.", "We don't have enough money for it."],
  ['Please pick up [me] at six.', 'Please pick me up at six.'],
  ['I [him] love.', 'I love him.'],
  ['[I] and my friend went home.', 'My friend and I went home.'],
  ['Yesterday [I] and Anna went home.', 'Yesterday Anna and I went home.'],
  ['I invited my [all] friends.', 'I invited all my friends.'],
  ['It was a [such] easy test.', 'It was such an easy test.'],
  ['I cleaned [whole] my room.', 'I cleaned my whole room.'],
  ['It will be [not] easy.', 'It will not be easy.'],
];

describe('English word order', () => {
  for (const [wrong, right] of MISTAKES) {
    it(wrong, () => {
      expectMove(wrong, right);
      expectMove(right);
    });
  }

  for (const sentence of [
    'Also I would like some tea.',
    'Even I can do that.',
    'Never have I seen such a mess.',
    'She is late, as she always is.',
    'I know who is coming tonight.',
    'Tell me what is wrong.',
    'Do you know where I can park?',
    'That made a child happy.',
    'We had enough good ideas.',
    'I had it repaired.',
    'She picked up her bag.',
    'Is a cat dangerous?',
    'Je vais always a la plage et il ne est pas la.',
  ]) {
    it(`accepts: ${sentence}`, () => void expectMove(sentence));
  }

  it('names the pattern, and gives an example', () => {
    const [{ message, explanation, fixes }] = check('I like very much this song.');
    assert.equal(message, 'Word order: put “very much” after “this song”.');
    assert.match(explanation[0], /^Adverb between verb and object\./);
    assert.ok(explanation[1].example);
    assert.equal(fixes[0].title, 'Change to “this song very much”');
  });

  it('finds no fault in its own examples', () => {
    for (const { lesson } of PATTERNS) assert.deepEqual(check(lesson.example, 'high'), [], lesson.example);
  });

  it('keeps line breaks, quote marks and capitals in place', () => {
    expectMove('I like [very\r\nmuch] this song.', 'I like this\r\nsong very much.');
    expectMove(`She [always]\n${INVISIBLE} is late.`, `She is\n${INVISIBLE} always late.`);
    expectMove('[ALWAYS] WE EAT AT SIX.', 'WE ALWAYS EAT AT SIX.');
    expectMove('[always] we eat at six.', 'we always eat at six.');
  });

  it('offers no fix that would move emphasis to another word', () => {
    const [{ fixes }] = expectMove(`She ${INVISIBLE}[always]${INVISIBLE} is late.`);
    assert.deepEqual(fixes, []);
  });

  it('is silent beside what is not prose', () => void expectMove(`She always is ${OPAQUE.repeat(4)} late.`));

  it('has a bar for each pattern, lower at higher sensitivity', () => {
    const { low, normal, high } = model.bars;
    for (const { name } of PATTERNS) assert.ok(low[name] >= normal[name] && normal[name] >= high[name], name);
  });

  it('only ever reorders words', () => {
    const pieces = MISTAKES.flatMap(([wrong]) => wrong.replace(/[[\]]/g, '').match(/(\S+ ?){1,4}/g));
    const wordsOf = (text) =>
      text
        .toLowerCase()
        .replace(/\ban\b/g, 'a')
        .match(/[\w']+|\W/g)
        .sort();
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { minLength: 4 }), (parts) => {
        const text = parts.join(' ');
        for (const { fixes } of check(text, 'high')) {
          const fixed = applyEdits(text, fixes[0].edits);
          assert.notEqual(fixed, text);
          assert.deepEqual(wordsOf(fixed), wordsOf(text));
        }
      }),
      { numRuns: 500 },
    );
  });
});
