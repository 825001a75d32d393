import assert from 'node:assert/strict';
import writeXlsx from 'write-excel-file/universal';
import { readCorrections } from '../../../server/src/formats/corpora/corrections';

async function read(name, content) {
  const messages = { notes: [], failures: [] };
  const corrections = await readCorrections(name, Buffer.from(content), messages);
  return { ...messages, read: corrections.map(({ source, original, corrected }) => [source, original, corrected]) };
}

describe('reading corrections', () => {
  it('writes M2 sentences as text', async () => {
    const m2 = "S I even do n't know ( yet ) .\nA 1 4|||R:WO|||do n't even|||REQUIRED|||-NONE-|||0\n";
    assert.deepEqual((await read('a.M2', m2)).read, [
      ['a.M2, sentence 1', "I even don't know (yet).", "I don't even know (yet)."],
    ]);
  });

  it('reads a table’s two columns, and notes rows that lack one', async () => {
    const table =
      'Class 4\nlearner;Corrected;Answer\nA;I like it.;I it like.\nB;;All is well.\nC;✓;Fine.\nD;Hello;\nlearner;Corrected;Answer\n';
    assert.deepEqual(await read('a.csv', table), {
      read: [['a.csv, row 3', 'I it like.', 'I like it.']],
      notes: [
        'a.csv, row 4 and 1 other row: an answer with no correction is not mined.',
        'a.csv, row 6: a correction with no answer is not mined.',
      ],
      failures: [],
    });
  });

  it('names a row with more cells than the header, and reads the others', async () => {
    const found = await read('a.csv', 'answer,correction\nToday, I late am.,Today, I am late.\nI it like.,I like it.');
    assert.deepEqual(found.read, [['a.csv, row 3', 'I it like.', 'I like it.']]);
    assert.match(found.failures.join(), /^a\.csv, row 2: .*more cells than the header/);
  });

  it('reads every sheet that has the two columns', async () => {
    const header = ['answer', 'correction'];
    const workbook = await writeXlsx([
      { sheet: '7a', data: [header, ['I it like.', 'I like it.']] },
      { sheet: 'Notes', data: [['Marked on Monday']] },
      { sheet: '7b', data: [header, ['We it saw.', 'We saw it.']] },
    ]).toBlob();
    assert.deepEqual((await read('a.xlsx', await workbook.arrayBuffer())).read, [
      ['a.xlsx, sheet “7a”, row 2', 'I it like.', 'I like it.'],
      ['a.xlsx, sheet “7b”, row 2', 'We it saw.', 'We saw it.'],
    ]);
  });

  it('names a column that is missing or doubled', async () => {
    await assert.rejects(read('a.csv', 'learner,answer\nA,Hello'), /one column headed “correction”, and has 0/);
    await assert.rejects(read('a.csv', 'answer,answer,correction\na,b,c'), /“answer”, and has 2/);
  });
});
