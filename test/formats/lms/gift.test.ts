import assert from 'node:assert/strict';
import { parseKey } from '../../../server/src/core/exercise/key';
import { readGift } from '../../../server/src/formats/lms/gift';
import { writeKey } from '../../../server/src/formats/new-key';

describe('GIFT as teachers type it', () => {
  it('may have its signs in the text of a question', () => {
    const { questions, losses } = readGift('::a:: Translate: #1\\: 1 + 1 = {=two} ~ ok\n\nOrder: go{>0\nb\nc\n}');
    assert.deepEqual(losses, []);
    assert.deepEqual(
      questions.map(({ name, prompt, answers }) => [name, prompt, answers]),
      [
        ['a', 'Translate: #1: 1 + 1 = _____ ~ ok', [['two']]],
        ['question 2', 'Order: go', [['b', 'c']]],
      ],
    );
  });

  it('may repeat any name', () => {
    const { questions } = readGift(['a', 'A', 'a (2)'].map((name) => `::${name}::Say{=it}`).join('\n\n'));
    const { exercises, problems } = parseKey(writeKey(questions));
    assert.deepEqual([exercises.size, problems], [3, []]);
  });
});
