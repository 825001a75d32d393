import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findingsOf } from '../../../server/src/core/feedback/answer';
import { markCorrected } from '../../../server/src/core/scoring/correction';
import { languages } from '../../support/exercises';

const mark = (answer, correction) => markCorrected(answer, correction, languages.de);

const mistakesIn = (answer, correction) =>
  mark(answer, correction).stretches.flatMap(({ offset, marking, marker }) =>
    findingsOf(marking, marker).map(({ code, start, end }) => `${code} ${answer.slice(offset + start, offset + end)}`),
  );

const numbered = (count, word) => Array.from({ length: count }, (_, at) => `${word}${at}`).join(' ');

describe('an answer marked against its correction', () => {
  it('is marked sentence by sentence, with places in the whole answer', () => {
    const answer = 'Ich wonhe in Bonn. Heute ich gehe zur Schule. Das ist gut.';
    const correction = 'Ich wohne in Bonn . Heute gehe ich zur Schule . Das ist gut .';
    assert.equal(mark(answer, correction).stretches.length, 3);
    assert.deepEqual(mistakesIn(answer, correction), ['word.spelling wonhe', 'order.transposition ich gehe']);
    assert.equal(mark(answer, correction).score, 1 - 1.25 / 12);
  });

  it('may be far longer than an exercise, repeat itself and have no full stop', () => {
    const [answer, correction] = ['wir gehn heute in die Stadt ', 'wir gehen heute in die Stadt '];
    assert.equal(mark(answer.repeat(2000), correction.repeat(2000)).score, 1 - 0.25 / 6);
  });

  it('finds its place again after a long passage that was struck out or added', () => {
    const short = `${numbered(300, 'a')} ${numbered(300, 'c')}`;
    const long = `${numbered(300, 'a')} ${numbered(450, 'b')} ${numbered(300, 'c')}`;
    assert.equal(mark(long, short).score, 1 - 450 / 600);
    assert.equal(mark(short, long).score, 1 - 450 / 1050);
    assert.equal(mistakesIn(long, short).length > 0, true);
  });

  it('refuses a correction without words', () => {
    assert.throws(() => mark('Hallo', '…'), /no words/);
  });

  it('covers both texts exactly once', () => {
    const text = fc
      .array(fc.constantFrom('ich', 'du', 'gehe', 'heim.', '„Haus“', 'und,', '\n'), { maxLength: 260, size: 'max' })
      .map((words) => words.join(' '));
    const covers = (answer, rest) => {
      const { stretches } = mark(answer, `so ${rest}`);
      assert.equal(stretches.map(({ marking }) => marking.answer.text).join(''), answer);
      assert.equal(stretches.map(({ marking }) => marking.target.text).join(''), `so ${rest}`);
      for (const { offset, marking } of stretches) assert.ok(answer.startsWith(marking.answer.text, offset));
    };
    fc.assert(fc.property(text, text, covers), { numRuns: 25 });
  });
});
