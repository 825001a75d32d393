import assert from 'node:assert/strict';
import writeXlsx from 'write-excel-file/universal';
import { plain } from '../../support/exercises';
import { graded } from '../../support/service';

const KEY = 'language: de\n# tea\n= Ja, gern Tee.\n# story\ntype: write\n';

async function read(...rows) {
  const { learners, notes } = await graded(KEY, { 'answers.csv': rows.join('\n') });
  return {
    scores: learners.map(({ learner, answers }) => [learner, ...answers.map(({ score }) => score)]),
    notes: plain(notes.join('\n')),
  };
}

describe('reading a class', () => {
  const BOTH = [
    ['Ann', 1, null],
    ['Ben', 0, null],
  ];

  it('does not merge two learners who share an address', async () => {
    const { scores, notes } = await read('Timestamp,Email,Name,tea', '1,a@x.org,Ann,Ja gern Tee', '2,a@x.org,Ben,x');
    assert.deepEqual(scores, BOTH);
    assert.match(notes, /“Ann” and “Ben” have one e-mail address/);
  });

  it('does not take a dash for an ID', async () => {
    const { scores } = await read('Status,Student ID,Name,tea', 'new,-,Ann,Ja gern Tee', 'new,-,Ann,x');
    assert.equal(scores.length, 2);
  });

  it('finds the name that an anonymous form asks for', async () => {
    const { scores } = await read('ID,Name,What is your name?,tea', '1,,Ann,Ja gern Tee', '2,,Ben,x');
    assert.deepEqual(scores, BOTH);
  });

  it('joins a name to its surname, once', async () => {
    const { scores } = await read('Name,Surname,tea', 'Ann,Levi,x', 'Ann Cohen,Cohen,x');
    assert.deepEqual(
      scores.map(([name]) => name),
      ['Ann Levi', 'Ann Cohen'],
    );
  });

  it('orders attempts by dates in another language, and says when it cannot', async () => {
    const attempts = (later, earlier) =>
      read('Name,E-Mail-Adresse,Beendet,tea', `Ann,a@x.org,${later},Ja gern Tee`, `Ann,a@x.org,${earlier},x`);
    assert.deepEqual((await attempts('1. Mai 2027 9:00', '2. März 2027 9:00')).scores, [['Ann', 1, null]]);
    assert.match((await attempts('1/5/2027', '2/3/2027')).notes, /by the order of the rows/);
  });

  it('reads quoted cells with spaces around them', async () => {
    const { scores } = await read('learner, tea, story', 'Ann, "Ja, gern ""Tee""" ,', ' "Ben", x,');
    assert.deepEqual(scores, BOTH);
  });

  it('reads a TSV file whose quotation marks are only text', async () => {
    const { scores } = await read('learner\ttea\tstory', 'Ann\t"Ja," gern Tee.\t', 'Ben\t"x\t');
    assert.deepEqual(scores, BOTH);
  });

  it('reads a time that a spreadsheet has made of an answer', async () => {
    const time = { value: new Date('1899-12-30T07:30:00Z'), type: Date, format: 'h:mm' };
    const workbook = await writeXlsx([
      ['learner', 'a'],
      ['Ann', time],
    ]).toBlob();
    const { learners } = await graded('language: de\n# a\n= 7:30', { 'a.xlsx': await workbook.arrayBuffer() });
    assert.equal(learners[0].score, 1);
  });

  it('names an answer that a spreadsheet has made a date of, and still orders attempts by their dates', async () => {
    const date = (day, format) => ({ value: new Date(`2027-${day}T00:00:00Z`), type: Date, format });
    const workbook = await writeXlsx([
      ['Timestamp', 'Email', 'learner', 'a', 'b'],
      [date('03-02', 'm/d/yyyy'), 'a@x.org', 'Ann', { value: 0.5, format: '0%' }, date('05-05', 'mmmm d')],
      [date('02-03', 'm/d/yyyy'), 'a@x.org', 'Ann', 'x', 'x'],
    ]).toBlob();
    const key = 'language: de\n# a\n= 50%\n# b\n= May 5';
    const { learners, notes } = await graded(key, { 'a.xlsx': await workbook.arrayBuffer() });
    assert.deepEqual(
      learners.map(({ score }) => score),
      [1],
    );
    assert.match(notes[0], /^a\.xlsx: the spreadsheet has made a date, a time or an amount of E2 \(May 5\), so/);
  });

  it('takes no rule or Markdown fence for a learner', async () => {
    const { scores } = await read('```csv', 'learner,tea,story', '---,---,---', 'Ann,Ja gern Tee,', 'Ben,x,', '```');
    assert.deepEqual(scores, BOTH);
  });

  it('reports a row that a comma may have shifted, and one with no name', async () => {
    const { notes } = await read('learner,tea,story', 'Ann,Ja, gern Tee,', ',x,');
    assert.match(notes, /row 2: there are more cells/);
    assert.match(notes, /row 3: no learner is named/);
  });

  it('does not take one point among higher ones for full marks', async () => {
    const { scores, notes } = await read('learner,story,Points - story', 'Ann,Text,1', 'Ben,Text,5', 'Cy,Text,4/5');
    assert.deepEqual(
      scores.map((row) => row[2]),
      [null, null, 0.8],
    );
    assert.match(notes, /not clear what they are out of/);
  });
});
