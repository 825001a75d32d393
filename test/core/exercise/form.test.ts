import fc from 'fast-check';
import assert from 'node:assert/strict';
import { LEARNER, textForm, WHOLE_TEXT, worksheetForm } from '../../../server/src/core/exercise/form';
import { parseWorksheet } from '../../../server/src/core/exercise/worksheet';
import { applyEdits } from '../../../server/src/core/text/span';

const typed = (source, id, text) => applyEdits(source, [worksheetForm(source).fields.get(id).editFor(text)]);
const textsOf = (source) =>
  Object.fromEntries(Array.from(worksheetForm(source).fields, ([id, { text }]) => [id, text]));

const jumble = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((some) => some.join(''));
const PIECES = ['שלום', 'a', ' ', '\t', '>', '# ', '//', 'words:', '😀', '😁', '\u200f', 'ָ'];
const typing = jumble(...PIECES, '\n');

describe('a worksheet as a form', () => {
  it('has a card for each exercise, with its prompt, tiles and notes', () => {
    const { sheet } = worksheetForm(
      '// Good luck\ntitle: One\n# a\n// Think\nprompt: Say it.\nwords: b  a\n> \n// Hidden',
    );
    assert.deepEqual([sheet.title, sheet.notes], ['One', ['Good luck']]);
    const [{ prompt, tiles, notes }] = sheet.cards;
    assert.deepEqual([prompt, tiles, notes], ['Say it.', ['b', 'a'], ['Think']]);
  });

  it('writes a typed letter as just that letter', () => {
    assert.deepEqual(worksheetForm('# a\n> אנ\n').fields.get('1 a').editFor('אני'), { start: 8, end: 8, text: 'י' });
  });

  it('adds the lines that a file lacks', () => {
    assert.equal(typed('# a\nprompt: x \n\n# b\n', '1 a', 'Yes'), '# a\nprompt: x \n> Yes\n\n# b\n');
    assert.equal(typed('key: k\r\n# a\r\n', LEARNER, 'Dana'), 'learner: Dana\r\nkey: k\r\n# a\r\n');
  });

  it('keeps comments that stand inside an answer', () => {
    const source = '# a\n> one\n// note\ntwo\n';
    assert.equal(textsOf(source)['1 a'], 'one\ntwo');
    assert.equal(typed(source, '1 a', 'one two'), '# a\n> one two\n// note\n');
  });

  it('tells exercises of one name apart', () => {
    assert.equal(typed('# a\n> x\n# a\n> y\n', '2 a', 'z'), '# a\n> x\n# a\n> z\n');
  });

  it('reads back whatever is typed, and changes no other field', () => {
    const bodies = jumble(...PIECES, '\n', '\n> ', '\n// c\n').filter((body) => !/^[\s\p{Cf}]*#/mu.test(body));
    fc.assert(
      fc.property(
        bodies,
        fc.array(typing, { minLength: 1, maxLength: 3 }),
        fc.constantFrom('\n', '\r\n'),
        (body, texts, eol) => {
          let source = `learner: A\n# a\n${body}\n# b\n> kept \n`.replaceAll('\n', eol);
          for (const text of texts) {
            if (text !== textsOf(source)['1 a']) source = typed(source, '1 a', text);
            assert.deepEqual(textsOf(source), { [LEARNER]: 'A', '1 a': text, '1 b': 'kept ' });
            assert.ok(eol === '\n' || !/\r(?!\n)|(?<!\r)\n/.test(source));
          }
        },
      ),
      { numRuns: 500 },
    );
  });

  it('finds the words of the answer that is marked at the same place in the field', () => {
    fc.assert(
      fc.property(typing, (text) => {
        const source = typed('# a\r\n> \r\n', '1 a', text);
        const field = worksheetForm(source).fields.get('1 a');
        const { answer } = parseWorksheet(source).entries[0];
        for (const { 0: word, index } of answer.text.matchAll(/שלום/g)) {
          const span = { start: answer.start + index, end: answer.start + index + word.length };
          assert.ok(field.holds(span));
          const { start, end } = field.locate(span);
          assert.equal(text.slice(start, end), word);
          assert.equal(field.inDocument(start), span.start);
        }
      }),
    );
  });
});

describe('free text as a form', () => {
  it('keeps the file’s line endings, and never cuts a character in two', () => {
    fc.assert(
      fc.property(typing, typing, (before, after) => {
        const source = `${before}\n`.replaceAll('\n', '\r\n');
        const edit = textForm(source).fields.get(WHOLE_TEXT).editFor(after);
        assert.equal(applyEdits(source, [edit]), after.replaceAll('\n', '\r\n'));
        assert.ok(edit.text.isWellFormed() && !/^\n|\r$/.test(edit.text));
      }),
    );
  });
});
