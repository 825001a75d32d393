import assert from 'node:assert/strict';
import { parseM2 } from '../../../server/src/formats/corpora/m2';
import { ARTICLE_ERRORS, score, WORD_ORDER_ERRORS } from '../../../server/training/english/scoring';

const edit = (span, correction, annotator = 0) => `A ${span}|||X|||${correction}|||REQUIRED|||-NONE-|||${annotator}`;

/** A check that replaces each given piece of the text. */
const replacing =
  (...pairs) =>
  (text) =>
    pairs.map(([from, to]) => {
      const start = text.indexOf(from);
      return { fixes: [{ edits: [{ start, end: start + from.length, text: to }] }] };
    });

describe('scoring against M2', () => {
  const sentences = parseM2(
    ["S Dog does n't always like a cats in park .", edit('0 1', 'The dog'), edit('5 6', ''), edit('8 8', 'the')].join(
      '\n',
    ),
  );

  it('counts a hit only for the annotator’s position and article', () => {
    const check = replacing(['Dog', 'The dog'], ['a cats', 'cats'], ['park', 'a park'], ['like', 'the like']);
    const { precision, recall, falseAlarmRate } = score(sentences, check, ARTICLE_ERRORS);
    assert.deepEqual([precision, recall, falseAlarmRate], [2 / 4, 2 / 3, 2000 / 8]);
  });

  it('averages over annotators, and calls no alarm false that one of them agrees with', () => {
    const twice = parseM2(['S I saw dog', edit('2 2', 'a'), edit('2 2', 'the', 1)].join('\n'));
    const { precision, falseAlarmRate } = score(twice, replacing(['dog', 'a dog']), ARTICLE_ERRORS);
    assert.deepEqual([precision, falseAlarmRate], [0.5, 0]);
  });

  it('counts a reordering that overlaps the annotator’s', () => {
    const order = parseM2(['S I go often there by bus', edit('1 4', 'often go there'), edit('4 5', 'on')].join('\n'));
    const check = replacing(['often there', 'there often'], ['by bus', 'bus by']);
    const { precision, recall } = score(order, check, WORD_ORDER_ERRORS);
    assert.deepEqual([precision, recall], [0.5, 1]);
  });
});
