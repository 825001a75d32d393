import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CEFR } from '../../server/src/core/placement/english/estimate';
import { isLongEnough } from '../../server/src/core/placement/english/sample';
import { loadEnglishAnalyser, loadEnglishLevel } from '../../server/src/service/models';
import { readModel } from '../support/models';

const BEGINNER =
  'my name is Tom. I am have a dog. my dog is big. I like very much my dog. He like eat. I go to scool evry day. I like my scool. ' +
  'my frend is Sam. He have a cat. we is play in the park. I like the park. it is big. I am happy.';

const MORE_BY_BEGINNER = [
  'My family have five person. My mother she is nurse and work in hospital. My father is drive a bus. I have two brother, they is more big than me. We live in small house with garden. In weekend we going to market for buy fruits and vegetable. My mother cook very good the fish.',
  'Last summer I go to the beach whit my cousin. We swiming and eat ice creem. The wether is very hot. In the night we see a film, but I no understand all becouse is in english. I want learn english for travel to london. Is very beatiful city. There is many museum and red bus.',
  'My favorit sport is football. I play in monday and thursday with my team. I am not very good but is funny. My teacher say me I need study more. I dont like the mathematic, is dificult. I like draw and listen music. When I am big I want be a doctor for help the peoples.',
  'In the morning I get up at seven and take a shower. After I drink milk and eat bread. I go at school by foot. The class start to eight. At two I came back in my home and I have lunch. In afternoon I make my homeworks and watch tv. I go sleep at ten. And you, what you do in your day? Write me soon please.',
];

const ADVANCED =
  'Although remote work is often praised for its flexibility, its effects on younger employees deserve closer scrutiny. ' +
  'Those who have only recently entered a profession tend to acquire their skills informally, by observing how experienced ' +
  'colleagues negotiate, apologise and recover from setbacks. Such opportunities rarely arise during scheduled video calls, ' +
  'which leave little room for spontaneous conversation. Moreover, managers who seldom meet their staff may struggle to ' +
  'recognise potential, and promotion is consequently more likely to reward visibility than competence. This is not to ' +
  'suggest that companies should abandon the arrangement altogether. A sensible compromise would require teams to gather ' +
  'on particular days, while trusting individuals to organise the remainder of the week according to their own circumstances.';

describe('the estimate for free English', () => {
  let levelOf;
  before(async () => (levelOf = await loadEnglishLevel(readModel, await loadEnglishAnalyser(readModel))));

  it('tells a beginner from an advanced writer, and says what it rests on', () => {
    const [low, high] = [BEGINNER, ADVANCED].map((text) => levelOf([text]));
    assert.deepEqual([low.label, low.provisional], ['A1', true]);
    assert.ok(CEFR.indexOf(high.label) >= CEFR.indexOf('B2'));
    assert.match(low.basis.join(' '), /Mistakes: signs of them.*CEFR-J.*Sentences/);
  });

  it('keeps a beginner a beginner, however much they write', () => {
    assert.match(levelOf([BEGINNER, ...MORE_BY_BEGINNER]).basis[0], /from 291 words/);
    assert.match(levelOf([BEGINNER, ...MORE_BY_BEGINNER]).label, /A1|A2/);
  });

  for (const [fault, spoil] of Object.entries({
    grammar: (text) => text.replace(/\b(?:to|is|a|the) /g, ''),
    spelling: (text) => text.replace(/\b(\w{3})\w(\w{5,})/g, '$1$2'),
    punctuation: (text) => text.toLowerCase().replaceAll(',', ''),
  })) {
    it(`is lowered by mistakes of ${fault}, and names them`, () => {
      const { label, basis } = levelOf([spoil(ADVANCED)]);
      assert.ok(CEFR.indexOf(label) < CEFR.indexOf(levelOf([ADVANCED]).label));
      assert.match(basis[1], new RegExp(`mostly of ${fault}`));
    });
  }

  it('is not raised by leaving out the full stops', () => {
    assert.equal(levelOf([BEGINNER.replaceAll('.', '')]).label, 'A1');
  });

  it('does not change until a sentence is finished', () => {
    const opening = ADVANCED.slice(0, ADVANCED.indexOf('This is not'));
    for (const typed of ['T', 'This is no', 'This is not, '])
      assert.deepEqual(levelOf([opening + typed]), levelOf([opening]));
    assert.notDeepEqual(levelOf([`${opening}This is not so.`]), levelOf([opening]));
  });

  it('gives a level or none to any text, whatever it has read before', async () => {
    const other = await loadEnglishLevel(readModel, await loadEnglishAnalyser(readModel));
    const piece = fc.oneof(
      fc.constantFrom(...`${BEGINNER} ${ADVANCED}`.split(/(?<=[,.])/)),
      fc.string({ unit: 'binary' }),
    );
    const paragraph = fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(fc.array(paragraph, { maxLength: 3 }), (paragraphs) => {
        const level = levelOf(paragraphs);
        other(paragraphs.map((text) => text.replaceAll(',', ' , ')));
        assert.deepEqual(other(paragraphs), level);
        assert.equal(level !== null && !isLongEnough(paragraphs), false);
        if (level) assert.ok(CEFR.includes(level.label) && !/NaN|Infinity|undefined/.test(level.basis.join()));
      }),
    );
  });

  it('needs 50 words', () => {
    const opening = (words) => levelOf([ADVANCED.split(' ').slice(0, words).join(' ')]);
    assert.equal(opening(49), null);
    assert.match(opening(50).basis[0], /from 50 words/);
  });

  it('is not raised by repeating a text, and reads only the start of a long one', () => {
    const { label, basis } = levelOf([`${BEGINNER} `.repeat(5000)]);
    assert.equal(label, 'A1');
    assert.match(basis[0], /the first 400 words/);
  });

  it('gives none to another language, or to numbers', () => {
    assert.equal(levelOf(['Heute gehen wir zusammen in die Stadt und kaufen dort frisches Brot. '.repeat(6)]), null);
    assert.equal(levelOf(['1 2 3 4 5 '.repeat(20)]), null);
  });
});
