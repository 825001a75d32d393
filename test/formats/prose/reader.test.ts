import assert from 'node:assert/strict';
import fc from 'fast-check';
import { INVISIBLE, OPAQUE } from '../../../server/src/core/text/prose';
import { LONGEST_PASSAGE } from '../../../server/src/formats/prose/paragraphs';
import { ProseReader } from '../../../server/src/formats/prose/reader';
import { documents, formats } from '../../support/documents';

const paragraphsOf = (text, format = 'markdown') => new ProseReader(format).read(text).paragraphs;

/** The paragraphs, with █ for each opaque stretch and · for each invisible character. */
const shown = (text, format?) =>
  paragraphsOf(text, format).map((paragraph) =>
    paragraph.text.replace(new RegExp(`${OPAQUE}+`, 'g'), '█').replaceAll(INVISIBLE, '·'),
  );

const LONG_LINE = 'We walked along the river and talked about the old days. '.repeat(3).trim();

describe('reading free text', () => {
  for (const [source, expected] of [
    ['Run `a test` or ``a ` b`` now.', 'Run █ or █ now.'],
    ['See [a page](http://x.org/a_(b)), [a note][1] and ![a [big] cat](c.png).', 'See █, █ and █.'],
    ['Go to https://x.org/a?b=c, www.x.org or <https://x.org>.', 'Go to █, █ or █.'],
    ['Write to dana.k@x.org or @dana about #grammar.', 'Write to █ or █ about █.'],
    ['Open notes.txt, ./src/main or C:\\Users\\me and/or max_size.', 'Open █, █ or █ and/or █.'],
    ['Press <kbd>a key</kbd>,<br> &amp; <b>wait</b>.', 'Press █,█ █ ···wait····.'],
    ['Let $a + b$ cost $5 or $6.', 'Let █ cost $5 or $6.'],
    ['It is *very* __good__, un**believ**ably ~~bad~~.', 'It is ·very· ··good··, un··believ··ably █.'],
    ['She is ___ teacher, and 2 * 3 is \\*six\\*.', 'She is █ teacher, and 2 █ 3 is ·*six·*.'],
    ['Never write "she is teacher" or “he is doctor.” Why?', 'Never write "█" or “█.” Why?'],
    ["The boys' dog isn't called 'it's mine' at all.", "The boys' dog isn't called '█' at all."],
    ['הוא שירת בצה"ל ואמר "שלום רב" לרמטכ"ל.', 'הוא שירת בצה"ל ואמר "█" לרמטכ"ל.'],
    ['The word שלום or мир means peace.', 'The word █ or █ means peace.'],
    ['A tea\u00ADcher[^1] came.<!--x-->', 'A tea·cher···· came.········'],
    ['> She is\n> a teacher.', 'She is\n· a teacher.'],
  ]) {
    it(`masks ${JSON.stringify(source)}`, () => {
      assert.deepEqual(shown(source), [expected]);
      assert.deepEqual(shown(source, 'plaintext'), [expected]);
    });
  }

  const NOTES = [
    '---\ntitle: Notes\n\ntags: none\n---',
    '# Heading\nFirst one,\nwrapped.',
    'Underlined\n===',
    '```\ncode\n\nmore code\n```',
    '    indented code',
    '| a | b |\n|---|---|\n| c | d |',
    '<div>\nHTML\n</div>',
    '[label]: https://x.org',
    '- Big dog\n- small cat.\n- [x] A whole sentence.',
    'Last one',
  ].join('\n\n');

  it('leaves out all blocks but paragraphs and whole sentences in lists', () => {
    assert.deepEqual(shown(NOTES), ['First one,\nwrapped.', '··· A whole sentence.', 'Last one']);
  });

  it('reads the same with a byte-order mark and any line ends', () => {
    for (const lineEnd of ['\r\n', '\r']) {
      const expected = shown(NOTES).map((text) => text.replaceAll('\n', lineEnd));
      assert.deepEqual(shown(`\uFEFF${NOTES.replaceAll('\n', lineEnd)}`), expected);
    }
  });

  it('does not take the text between two rules for front matter', () => {
    assert.deepEqual(shown('---\n\nSome text.\n\n---\n'), ['Some text.']);
  });

  it('reads plain text with one paragraph a line, under a title', () => {
    const essay = `My holiday\n${LONG_LINE}\n\tThen we left.\n\n\t${LONG_LINE}\nThe end`;
    assert.deepEqual(shown(essay, 'plaintext'), [LONG_LINE, 'Then we left.', LONG_LINE, 'The end']);
  });

  it('keeps wrapped plain text together, even where a line ends a sentence', () => {
    const wrapped = 'We came home.\nThen we went to\nLondon.';
    assert.deepEqual(shown(wrapped, 'plaintext'), [wrapped]);
  });

  it('tells languages by script, and gives an English paragraph the English one before it', () => {
    const paragraphs = paragraphsOf('I am here.\nאני גר ב-Boston עכשיו.\n\nЯ здесь.\n\n1 + 2\n\nSo are you.');
    assert.deepEqual(
      paragraphs.map(({ language, previous }) => [language, previous]),
      [
        ['en', ''],
        ['he', ''],
        ['en', 'I am here.'],
      ],
    );
  });

  it('cuts a huge paragraph between sentences, or else between words, and loses nothing', () => {
    for (const unit of ['It rains here. ', 'rain ']) {
      const text = unit.repeat(5000).trim();
      const parts = shown(text);
      assert.equal(parts.join(''), text);
      assert.ok(parts.every((part) => part.length <= LONGEST_PASSAGE && part.startsWith(unit.trim())));
    }
  });

  it('reads a long text with no blank lines as a paragraph a line', () => {
    assert.deepEqual(shown(`${LONG_LINE}\r\n`.repeat(50)), Array(50).fill(LONG_LINE));
  });

  it('keeps each character in its place or masks it', () => {
    fc.assert(
      fc.property(documents, formats, (source, format) => {
        let done = 0;
        for (const { start, text } of paragraphsOf(source, format)) {
          assert.ok(start >= done && start + text.length <= source.length);
          text.split('').forEach((unit, i) => assert.ok([source[start + i], OPAQUE, INVISIBLE].includes(unit)));
          done = start + text.length;
        }
      }),
    );
  });
});
