import assert from 'node:assert/strict';
import readXlsx from 'read-excel-file/universal';
import { toXlsx } from '../../../server/src/formats/gradebook';
import { plain } from '../../support/exercises';
import { checkLast, graded } from '../../support/service';

const KEY = `language: en
# cat
prompt: Where is the cat?
= The cat sleeps, as always, downstairs.
# trip
weight: 3
prompt: What did you do?
= We photographed extraordinary butterflies.
`;
const CAT = 'The cat sleeps, as always, downstairs.';
const TRIP = 'We photographed extraordinary butterflies.';
const ROWS = [
  ['learner', 'cat', 'trip'],
  ['Ann', CAT, 'We photographed butterflies.'],
  ['בן', '', TRIP],
];
const CLEAN = [
  ['Ann', 0.8125, 1, 0.75],
  ['בן', 0.75, null, 1],
];

const csv = (rows, separator = ',', end = '\n') =>
  rows
    .map((cells) =>
      cells.map((cell) => (/[,;\n"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(separator),
    )
    .join(end);
const grades = ({ learners }) =>
  learners.map(({ learner, score, answers }) => [learner, score, ...answers.map((answer) => answer.score)]);
const gradeTable = (content, options = {}, key = KEY) => graded(key, { 'answers.csv': content }, options);

describe('grading a table', () => {
  const asSaved = {
    clean: csv(ROWS),
    semicolons: csv(ROWS, ';', '\r\n'),
    tabs: csv(ROWS, '\t'),
    'a byte-order mark': `\uFEFF${csv(ROWS)}`,
    'UTF-16': Buffer.from(`\uFEFF${csv(ROWS, '\t', '\r\n')}`, 'utf16le'),
    'a title and empty rows': `Class 3, spring\n\n${csv([ROWS[0], ['', '', ''], ROWS[1], [], ROWS[2]], ';')}\n\n`,
    'other case and stray spaces': csv([
      [' LEARNER ', 'Cat ', ' TRIP'],
      [' Ann', CAT.replace(' ', '\n'), ROWS[1][2]],
      ROWS[2],
    ]),
    'prompts as headings': csv([['Name', 'where is the cat', '2. What did you do?'], ...ROWS.slice(1)]),
    'numbers as headings': csv([['learner', 'Q1', '2'], ...ROWS.slice(1)]),
    'a row an answer': csv([
      ['Exercise', 'Learner', 'Answer'],
      ['cat', 'Ann', CAT],
      ['trip', 'בן', TRIP],
      ['TRIP', 'Ann', ROWS[1][2]],
    ]),
    'Google Forms': csv([
      [
        'Timestamp',
        'Total score',
        'Name',
        'Where is the cat?',
        'Where is the cat? [Score]',
        'Where is the cat? [Feedback]',
        'What did you do?',
      ],
      ...ROWS.slice(1).map(([name, cat, trip]) => ['2027/01/02 9:00', '1 / 2', name, cat, '-- / 1', '', trip]),
    ]),
    'Microsoft Forms': csv([
      [
        'ID',
        'Start time',
        'Completion time',
        'Email',
        'Name',
        'Where is the cat?',
        'Points - Where is the cat?',
        'Feedback - Where is the cat?',
        'What did you do?',
      ],
      ...ROWS.slice(1).map(([name, cat, trip], id) => [
        `${id}`,
        '1/2/27',
        '1/2/27',
        'anonymous',
        name,
        cat,
        '',
        '',
        trip,
      ]),
    ]),
  };
  for (const [name, content] of Object.entries(asSaved)) {
    it(`gives the same grades with ${name}`, async () => {
      const result = await gradeTable(content);
      assert.deepEqual([grades(result), result.notes], [CLEAN, []]);
    });
  }

  it('reads a workbook', async () =>
    assert.deepEqual(grades(await graded(KEY, { 'a.xlsx': await toXlsx([['Spring'], ...ROWS]) })), CLEAN));

  it('names a legacy encoding as the cause, and reads it when told which', async () => {
    const bytes = Buffer.from(csv(ROWS).replace('בן', '\xE1\xEF'), 'latin1');
    await assert.rejects(gradeTable(bytes), /legacy encoding.*--encoding/);
    assert.deepEqual(grades(await gradeTable(bytes, { encoding: 'windows-1255' })), CLEAN);
  });

  it('reports an unknown column, and uses it once it is mapped', async () => {
    const table = csv([['learner', 'cat', 'Holiday'], ...ROWS.slice(1)]);
    assert.match((await gradeTable(table)).notes[0], /“Holiday” matches no exercise/);
    assert.deepEqual(grades(await gradeTable(table, { columns: { holiday: 'trip' } })), CLEAN);
  });

  it('keeps a repeated learner apart, and says so', async () => {
    const { learners, notes } = await gradeTable(csv([...ROWS, ['ann', CAT, TRIP]]));
    assert.equal(learners.length, 3);
    assert.match(notes[0], /“Ann” is there 2 times/);
  });

  it('does not guess at a row whose cells have slipped', async () => {
    const { learners, failures } = await gradeTable(`${csv(ROWS)}\nCal,${CAT},${TRIP}`);
    assert.equal(learners.length, 2);
    assert.match(failures[0], /row 4: “Cal” is not graded/);
    await assert.rejects(gradeTable(`${csv(ROWS)}\nCal,"open,x\nDee,a,b`), /Row 4 has a quotation mark/);
  });

  it('marks free answers against their corrections, with no key', async () => {
    const table = csv([
      ['learner', 'answer', 'correction'],
      ['Ann', 'Ich habe gestern gekauft Brot.', 'Ich habe gestern Brot gekauft.'],
    ]);
    const [{ score, answers }] = (await graded(undefined, { 'a.csv': table }, { language: 'de' })).learners;
    assert.deepEqual([score, answers[0].diagnostics[0].code], [0.8, 'order.transposition']);
  });

  it('compares its scores with the teacher’s marks', async () => {
    const { agreement } = await gradeTable(
      csv([
        [...ROWS[0], 'trip mark'],
        [...ROWS[1], '1/4'],
        [...ROWS[2], '100%'],
      ]),
    );
    assert.deepEqual(
      [agreement.count, agreement.meanDifference, agreement.largest],
      [2, 0.25, [{ learner: 'Ann', exercise: 'trip', score: 0.75, mark: 0.25 }]],
    );
  });
});

describe('grading Moodle’s report', () => {
  const HEADER = [
    'Surname',
    'First name',
    'Email address',
    'State',
    'Started on',
    'Completed',
    'Time taken',
    'Grade/10.00',
    'Response 1',
    'Response 2',
  ];
  const attempt = (day, trip) => [
    'Lee',
    'Ann',
    'ann@example.org',
    day ? 'Finished' : 'In progress',
    '',
    day ? `${day} January 2027 9:00 AM` : '-',
    '',
    '5.00',
    '-',
    trip,
  ];
  const rows = [
    attempt(9, 'We; extraordin; photograph; butterflie'),
    attempt(2, 'butterflie; We; extraordin; photograph'),
    attempt(5, 'We; photogr...; extraor...; butterf...'),
    attempt(0, '-'),
  ];

  it('restores words that were cut short, and counts the attempt that the teacher chooses', async () => {
    for (const [choice, score] of [
      [undefined, 0.75],
      ['first', 0.5],
      ['best', 1],
    ]) {
      const { learners } = await gradeTable(csv([HEADER, ...rows]), { attempt: choice });
      assert.deepEqual(
        learners.map(({ learner, answers }) => [learner, answers[0].score, answers[1].score]),
        [['Ann Lee', null, score]],
      );
    }
  });

  it('reads headings in another language, and carries the address into the gradebook', async () => {
    const header = [
      'Nachname',
      'Vorname',
      'E-Mail-Adresse',
      'Status',
      'Begonnen am',
      'Beendet',
      'Verbrauchte Zeit',
      'Bewertung/10,00',
      'Antwort 1',
      'Antwort 2',
    ];
    const book = String(await gradeTable(csv([header, rows[2]], ';'), { format: 'csv' }));
    assert.equal(
      book,
      '\uFEFFlearner,E-Mail-Adresse,score,level,note,cat,trip\r\nAnn Lee,ann@example.org,0.75,,,,1\r\n',
    );
  });

  it('takes no row of averages for a learner, in any language', async () => {
    const averages = ['Overall average', 'Gesamtdurchschnitt'].map((label) =>
      HEADER.map(() => '')
        .with(0, label)
        .with(7, '5.00'),
    );
    const { learners } = await gradeTable(csv([HEADER, rows[0], ...averages]));
    assert.deepEqual(
      learners.map(({ learner }) => learner),
      ['Ann Lee'],
    );
  });

  it('restores items of several words', async () => {
    const result = await gradeTable(csv([HEADER, attempt(1, '').with(-2, 'The cat sl; as always,; downstairs')]));
    assert.equal(result.learners[0].answers[0].score, 1);
  });
});

describe('grading worksheets', () => {
  const sheet = (name, trip) => `key: own.sederkey\nlearner: ${name}\n# trip\n> ${trip}\n`;

  it('uses the teacher’s key, and finds what the learner’s editor would', async () => {
    const text = sheet('Ann', 'We photografed butterflies.');
    const [{ answers }] = (
      await graded(KEY, { 'own.sederkey': '# trip\n= We photografed butterflies.', 'a.seder': text })
    ).learners;
    const { findings, scores } = await checkLast({ 'own.sederkey': KEY, 'a.seder': text });
    assert.deepEqual(
      answers[1].diagnostics.map(({ message, range }) => [message, range.start.line]),
      findings.map(({ message }) => [message, 3]),
    );
    assert.equal(answers[1].score, scores[0].score);
  });

  it('names an unreadable worksheet, and grades the others', async () => {
    const { learners, failures } = await graded(KEY, {
      'a.seder': sheet('', TRIP),
      'bad.seder': Buffer.from([0xff, 0x00, 0xc3]),
    });
    assert.deepEqual(
      learners.map(({ learner }) => learner),
      ['a'],
    );
    assert.match(failures[0], /^bad\.seder: /);
  });

  it('waits for the teacher’s mark on free writing', async () => {
    const key = `${KEY}# essay\ntype: write\nweight: 4\n`;
    const files = { 'a.seder': `${sheet('Ann', TRIP)}# essay\n> She is a engineer.\n` };
    const [before] = (await graded(key, files)).learners;
    assert.deepEqual(
      [before.score, before.answers[2].score, before.answers[2].waiting, before.answers[2].diagnostics[0].code],
      [0.75, null, true, 'en.article.a-an'],
    );
    const [after] = (await graded(key, { ...files, 'marks.csv': 'learner,exercise,mark\nAnn,essay,50%' })).learners;
    assert.equal(after.score, 5 / 8);
  });
});

describe('results', () => {
  const hostile = csv([ROWS[0], ['=SUM(A1)', '<script>alert(1)</script>', TRIP], ROWS[1], ['Cal', CAT, ROWS[1][2]]]);

  it('keep learners’ text as text', async () => {
    assert.match(String(await gradeTable(hostile, { format: 'csv' })), /\r\n"'=SUM\(A1\)",/);
    const [{ data }] = await readXlsx(new Uint8Array(await gradeTable(hostile, { format: 'xlsx' })).buffer);
    assert.deepEqual(data[1].slice(0, 2), ['=SUM(A1)', 0.75]);
    assert.doesNotMatch(String(await gradeTable(hostile, { format: 'html' })), /<script|<button|https?:/);
  });

  it('group identical wrong answers, and give each exercise’s difficulty and discrimination', async () => {
    const text = plain(
      String(await gradeTable(hostile, { format: 'html' }))
        .replace(/<[^>]*>/g, ' ')
        .replace(/\s+/g, ' '),
    );
    assert.match(text, /Learners Score Answer 2 75% We photographed butterflies/);
    assert.match(text, /cat 3 67% -1\.00 trip 3 83% -1\.00/);
  });
});
