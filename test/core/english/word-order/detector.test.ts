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
const detector = new WordOrderDetector(model, analyser);
const checker = englishChecker(analyser, detector, () => []);

const check = (text, sensitivity = 'normal') =>
  checker({ text, previous: '' }, { ...DEFAULT_PROSE_OPTIONS, sensitivity });

/** `[words]` are the words to move. */
const expectMove = (wrong, right?) =>
  expectFindings(check, wrong.replaceAll('[', '«en.word-order ').replaceAll(']', '»'), right);

const MISTAKES = [
  ['She [always] is late for class.', 'She is always late for class.'],
  ['We [never] will forget this day.', 'We will never forget this day.'],
  ['We [also] can go by train.', 'We can also go by train.'],
  ['It [also] is very cheap.', 'It is also very cheap.'],
  ['I [never] have seen a whale.', 'I have never seen a whale.'],
  ["He [even] didn't say goodbye.", "He didn't even say goodbye."],
  ['You will be [always] my friend.', 'You will always be my friend.'],
  ['They have [also] a small garden.', 'They also have a small garden.'],
  ['He drinks [often] coffee at night.', 'He often drinks coffee at night.'],
  ['I go [always] to school by bus.', 'I always go to school by bus.'],
  ['[Always] we eat dinner at six.', 'We always eat dinner at six.'],
  ["[Always] I'm tired on Mondays.", "I'm always tired on Mondays."],
  ['I like [very much] this song.', 'I like this song very much.'],
  ['I like [very much] living in London.', 'I like living in London very much.'],
  ['He read [carefully] the letter from his mother.', 'He read the letter from his mother carefully.'],
  ['She speaks [very well] English.', 'She speaks English very well.'],
  ['He opened [again] the window.', 'He opened the window again.'],
  ['Phones make [easier] our lives.', 'Phones make our lives easier.'],
  ["I don't know where [can] I park.", "I don't know where I can park."],
  ['Can you tell me where [is] the station?', 'Can you tell me where the station is?'],
  ["I don't know where [has] my brother gone.", "I don't know where my brother has gone."],
  ['I wonder what time [is] it.', 'I wonder what time it is.'],
  ['Where I [can] buy a ticket?', 'Where can I buy a ticket?'],
  ['What you [are] doing?', 'What are you doing?'],
  ["Why you [don't] like it?", "Why don't you like it?"],
  ['Do we cook, or we [can] eat there?', 'Do we cook, or can we eat there?'],
  ['Not only it [is] cheap, it is fast.', 'Not only is it cheap, it is fast.'],
  ['You know how I am [happy].', 'You know how happy I am.'],
  ['My uncle has a car [red].', 'My uncle has a red car.'],
  ['We saw a film [interesting].', 'We saw an interesting film.'],
  ['He is not [enough] old to drive.', 'He is not old enough to drive.'],
  ["We don't have money [enough] for it.", "We don't have enough money for it."],
  ['Please pick up [me] at six.', 'Please pick me up at six.'],
  ['Please turn off [it].', 'Please turn it off.'],
  ['Can I try on [them]?', 'Can I try them on?'],
  ['I will call back [you] tomorrow.', 'I will call you back tomorrow.'],
  ['I have written down [it] in my book.', 'I have written it down in my book.'],
  ['I [him] love.', 'I love him.'],
  ['I [pizza] like.', 'I like pizza.'],
  ['Yesterday I [a new car] bought.', 'Yesterday I bought a new car.'],
  ['[I] and my friend went home.', 'My friend and I went home.'],
  ['Yesterday [I] and Anna went home.', 'Yesterday Anna and I went home.'],
  ['[I] and my best friend live in Haifa.', 'My best friend and I live in Haifa.'],
  ['I invited my [all] friends.', 'I invited all my friends.'],
  ['It was a [such] easy test.', 'It was such an easy test.'],
  ['I cleaned [whole] my room.', 'I cleaned my whole room.'],
  ['[Both] they were late.', 'They were both late.'],
  ['It will be [not] easy.', 'It will not be easy.'],
  ['He [not] can swim.', 'He can not swim.'],
  ['It rains [almost] in every month.', 'It rains in almost every month.'],
  ['Plan A [always] is better.', 'Plan A is always better.'],
  ['Dear Tom,\n[Always] I think about you.', 'Dear Tom,\nI always think about you.'],
  ['My Town\n[Whole] the town is nice.', 'My Town\nThe whole town is nice.'],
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
    'The dog turned on him.',
    'I found out it really works.',
    'I will pick up you and your sister.',
    'Pick up him, his sister and me.',
    'A weight was taken off me.',
    'I put my hand in it.',
    'When you work out you of course get fit.',
    'When you are sad, who do you call?',
    'Do you know where he lives and how old he is?',
    'Have you been to Rome, where the Pope is?',
    'I know who has it now.',
    'Not only children are afraid of the dark.',
    'I will explain how smoking is bad for you.',
    'Students who do not will fail.',
    'It could be not so bad.',
    'It would be not a gift but a loan.',
    'We students read.',
    'I hope tomorrow the sun will shine.',
    'I missed so much school last year.',
    'People do not value teachers enough.',
    'There are enough young and old people here.',
    'She joined the all girls team.',
    'I painted a wall blue.',
    'I finished Part I and Tom finished Part II.',
    'All we need is time.',
    'We all can help.',
    'I stayed only for two days.',
    'Washing your hands often can prevent illness.',
    'The biggest party ever will take place in June.',
    'You must be still while the doctor examines you.',
    'They are free, just as they always have been.',
    'We have only two weeks.',
    'She said recently that it was true.',
    "I don't know who is the best player.",
    'It had people calm.',
    'I already have seen it, and I probably will see it again.',
    'Some people say sometimes you have to wait.',
    'I believe always doing things is the best way.',
    'I can do better things.',
    'Eating fast food often is bad for you.',
    'We have even numbers on this side.',
    'I have still water and juice.',
    'They have done enough good for us.',
    'The law is not rigorous enough due to its age.',
    'With the all year-round school we would be tired.',
    'Je vais always a la plage et il ne est pas la.',
  ]) {
    it(`accepts: ${sentence}`, () => void expectMove(sentence));
  }

  for (const sentence of [
    'What you did yesterday?',
    'Where you had lunch?',
    'I like very much the book you gave me.',
    'I like very much cats, dogs and horses.',
    'I love very much my mother and my father is kind.',
    'I like very much the U.S.',
    'I and my friends from school went camping.',
    "I always don't eat meat.",
    "Always he doesn't listen.",
    "I don't go never to school.",
    'He father died.',
    'You can go when ever you need to.',
    'So the teacher cant.',
    'I think its all fun and games.',
    'Dont bully a student.',
    'Nobody knows what is he/she doing.',
    'There will be not always somebody to help.',
    'It has been never ever given to us.',
    'I do not like a such classes.',
    'People should ask experts or they should follow their own ideas?',
    'Think about it why would someone take extra classes.',
    'You start thinking about what is your future look like.',
    'They do not care if is healthier food or not.',
    'You grow ever day.',
    'I hope that you will try on it someday.',
    'I found totally a new book.',
  ]) {
    it(`is silent where a move would not mend it: ${sentence}`, () => void expectMove(sentence));
  }

  it('has an example above of each pattern', () => {
    const sentences = MISTAKES.flatMap(([wrong]) => analyser.analyse(wrong.replace(/[[\]]/g, '')).sentences);
    const found = sentences.flatMap((sentence) => detector.detect(sentence, 'normal'));
    assert.deepEqual(
      PATTERNS.filter((pattern) => !found.some((move) => move.pattern === pattern)).map(({ name }) => name),
      [],
    );
  });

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
