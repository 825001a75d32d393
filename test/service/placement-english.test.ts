import assert from 'node:assert/strict';
import { CEFR } from '../../server/src/core/placement/english/estimate';
import { loadEnglishAnalyser } from '../../server/src/service/english-articles';
import { loadEnglishLevel } from '../../server/src/service/placement-english';
import { readModel } from '../support/models';

const BEGINNER =
  'my name is Tom. I am have a dog. my dog is big. I like very much my dog. He like eat. I go to scool evry day. I like my scool. ' +
  'my frend is Sam. He have a cat. we is play in the park. I like the park. it is big. I am happy.';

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
    assert.match(low.basis.join(' '), /misspellings.*CEFR-J.*Grammar/);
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
