import assert from 'node:assert/strict';
import { strToU8, zipSync } from 'fflate';
import { folderOf, sederWithin } from '../support/programs';

const HEAP_MB = 300;
const KEY = 'language: de\n# a\n= Wir gehen heute.\n';
const numbered = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('');

/** A workbook with one learner, and then more rows. */
function workbook(rows) {
  const cell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const parts = {
    'xl/workbook.xml': '<workbook xmlns:r="r"><sheets><sheet name="S" sheetId="1" r:id="s"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${sheet}" Target="worksheets/s.xml"/></Relationships>`,
    'xl/worksheets/s.xml': `<worksheet><sheetData><row r="1">${cell('A1', 'learner')}${cell('B1', 'a')}</row><row r="2">${cell('A2', 'Sample')}${cell('B2', 'Wir gehen heute.')}</row>${rows}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}

function run(name, content) {
  const folder = folderOf({ 'k.sederkey': KEY, [name]: content });
  const args = /csv|xlsx/.test(name) ? ['grade', '--key', 'k.sederkey'] : [name.endsWith('.xml') ? 'import' : 'check'];
  const { status, stdout, stderr } = sederWithin(HEAP_MB, folder, ...args, name);
  return { status, said: stdout + stderr };
}

describe('input past a limit, under a cap on memory', () => {
  const cases = {
    'long.txt': [() => 'word '.repeat(2_000_001), /10,000,000 characters/],
    'lines.md': [() => 'a\n\n'.repeat(150_001), /300,000 lines/],
    'exercises.sederkey': [
      () => `language: de\n${numbered(10_001, (n) => `# ${n}\ntype: write\n`)}`,
      /:20002:1: .*10,000 exercises/,
    ],
    'sentences.sederkey': [
      () => `language: de\n${numbered(200, (n) => `# ${n}\ntype: write\n= ${'[a/b] '.repeat(13)}\n`)}`,
      /:38:1: .*100,000 sentences/,
    ],
    'alternatives.sederkey': [() => `${KEY}= ${'[a/b] '.repeat(60)}`, /more than 10,000 sentences/],
    'brackets.sederkey': [() => `${KEY}= a${'['.repeat(4000)}`, /nested 8 deep/],
    'junk.sederkey': [() => 'field: value\n'.repeat(290_000), /more than 200 mistakes/],
    'words.seder': [() => `key: k.sederkey\n# a\n> ${'Wir '.repeat(201)}`, /200 words/],
    'word.seder': [() => `key: k.sederkey\n# a\n> ${'W'.repeat(101)}`, /100 letters/],
    'columns.csv': [() => `learner,a${','.repeat(1e6)}`, /16,384 columns/],
    'rows.csv': [() => `learner,a${'\n'.repeat(1_048_576)}Sample,Wir`, /1,048,576 rows/],
    'cells.csv': [() => `learner,a${','.repeat(10_000)}\n${'Sample,Wir\n'.repeat(10_000)}`, /10,000,000 cells/],
    'cell.csv': [() => `learner,a\nSample,${'Wir '.repeat(2_500_001)}`, /row 2 .*10,000,000 characters/],
    'quotes.csv': [() => `learner,a\nSample,"${'" '.repeat(300_000)}"`, /Row 2 has a quotation mark/],
    'far-cell.xlsx': [
      () => workbook('<row r="99999"><c r="XFD99999"><v>1</v></c></row>'),
      /row 99999 and column 16384/,
    ],
    'far-row.xlsx': [() => workbook('<row r="999999999"></row>'), /1,048,576 rows/],
    'packed.xlsx': [() => workbook(' '.repeat(100_000_001)), /once unpacked.*100,000,000 bytes/],
    'deep.xml': [
      () =>
        `<quiz><question type="essay"><questiontext format="html"><text>${'&lt;b>'.repeat(1e5)}</text></questiontext></question></quiz>`,
      /500 levels/,
    ],
  };
  for (const [name, [content, refusal]] of Object.entries(cases)) {
    it(`is refused in ${name}`, () => {
      const { status, said } = run(name, content());
      assert.match(said, refusal);
      assert.ok(status === 1 || status === 2);
    });
  }
});

describe('a table that only looks large', () => {
  it('may have a spreadsheet’s whole length of empty rows, or a style in its last cell', () => {
    const csv = run('empty.csv', `learner,a\nSample,Wir gehen heute.\n${',,,,,,,,,,,\n'.repeat(1_048_574)}`);
    const xlsx = run('styled.xlsx', workbook('<row r="1048576"><c r="XFD1048576" s="0"/></row>'));
    for (const { said } of [csv, xlsx]) assert.match(said, /^Sample +100%.*\n$/);
  });

  it('gets no more than 200 notes', () => {
    const { said } = run('long.csv', `learner,exercise,answer\n${numbered(5000, (n) => `Sample,x${n}x,Wir\n`)}`);
    assert.match(said, /x199x.*\nseder: These are the first 200 of 5,000 notes/);
  });
});
