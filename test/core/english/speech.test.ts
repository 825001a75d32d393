import assert from 'node:assert/strict';
import { isDirectSpeech } from '../../../server/src/core/english/speech';

const isSpeech = (text) => isDirectSpeech(text, { start: text.indexOf('“'), end: text.indexOf('”') + 1 });

describe('a quotation', () => {
  for (const text of [
    'He said, “I am doctor.”',
    'Then my mother told me: “You are good boy.”',
    'She asked\nus “Where I can park?”',
    '“I am doctor,” he said.',
    '“Do you have pen?” asked Tom.',
    '“It is good idea”, my sister answered.',
  ]) {
    it(`is speech in: ${text}`, () => assert.ok(isSpeech(text)));
  }

  for (const text of [
    'Do not say “I am doctor.”',
    'Many people say “I am doctor.”',
    'He wrote “I am doctor.”',
    'You should not have said “I am doctor.”',
    'A student said “I am doctor”, which is a mistake.',
    'She said “I am doctor” instead of “I am a doctor”.',
    'He said “a apple”.',
    'He said nothing. “I am doctor” was on the board.',
    'We saw “Man on Wire” last night.',
  ]) {
    it(`may be an example in: ${text}`, () => assert.ok(!isSpeech(text)));
  }
});
