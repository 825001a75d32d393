import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyEdits } from '../../../server/src/core/text/span';
import { marked, unmarked } from '../../support/marked';
import { checkLast } from '../../support/service';

const KEY =
  'language: en\n# cat\n= The cat sleeps on the sofa.\n# dog\ntype: translate\n= I have a dog.\n# essay\ntype: write\n';

const check = (sheet, key = KEY, request = {}) => checkLast({ 'k.sederkey': key, 'w.seder': sheet }, request);

async function expectSheet(expected, key = KEY) {
  const { findings } = await check(unmarked(expected), key);
  assert.equal(marked(unmarked(expected), findings), expected);
  return findings;
}

describe('worksheets', () => {
  it('are read however they were typed or saved', async () => {
    await expectSheet(
      '\uFEFF  KEY : k.sederkey\r\n\r\n// note\r\n#CAT\r\nPrompt: 😀\r\n\u200F>😀 The cat «word.form sleep» on the sofa\r\n',
    );
  });

  it('let an answer run over several lines, and keep its signs and comments through a fix', async () => {
    const key = KEY.replace('The cat', 'The black cat');
    const sheet = 'key: k.sederkey\n# cat\n> «order.shift On the\n// my note\n> sofa» the black cat\nsleeps.\n';
    const [{ fixes }] = await expectSheet(sheet, key);
    const mended = applyEdits(unmarked(sheet), fixes[0].edits);
    assert.match(mended, /> The\n\/\/ my note\n> +black cat\nsleeps on the sofa\./);
    await expectSheet(mended, key);
  });

  it('name each mistake of their own, and go on', async () => {
    const findings = await expectSheet(
      'key: k.sederkey\n«file.syntax lerner: Sample»\n# «file.exercise cats»\n> x\n# dog\n«file.syntax I have a dog.»\n# cat\n> The cat sleeps «word.wrong in» the sofa.\n',
    );
    assert.deepEqual(
      findings.slice(0, 3).map(({ message }) => /Did you mean “learner:”|Did you mean “cat”|after “>”/.test(message)),
      [true, true, true],
    );
  });

  it('say why their key cannot be used', async () => {
    const reasons = {
      'gone.sederkey': /no such file/,
      '../../etc/passwd': /ends in \.sederkey/,
      'https://example.org/k.sederkey': /network/,
      '\\\\server\\k.sederkey': /network/,
    };
    for (const [path, reason] of Object.entries(reasons))
      assert.match((await expectSheet(`key: «file.key ${path}»\n# cat\n> x\n`))[0].message, reason);
    assert.match((await expectSheet('# «file.key cat»\n> x\n'))[0].message, /names no key/);
  });

  it('say nothing of an answer whose exercise is broken in the key', async () => {
    await expectSheet(
      'key: «file.key k.sederkey»\n# «file.key cat»\n> A cat.\n# dog\n> I have «en.article.missing dog».\n',
      KEY.replace('= The cat', '= A cat.\n= [The cat'),
    );
  });

  it('get no feedback of any kind in an exam', async () => {
    const analysis = await check('mode: exam\nkey: k.sederkey\n# cat\n> Wrong.\n# essay\n> She is a engineer.\n');
    assert.deepEqual(
      [analysis.findings, analysis.level, analysis.scores, analysis.describe],
      [[], null, undefined, undefined],
    );
  });

  it('check free writing', () =>
    expectSheet('key: k.sederkey\n# essay\n> My sister is «en.article.a-an a» engineer.\n'));

  it('hold back what the key limits', async () => {
    const [why] = (await check('key: k.sederkey\n# dog\n> I has a dog.', `hints: why\n${KEY}`)).findings;
    const [where] = (await check('key: k.sederkey\n# dog\n> I has a dog.', `hints: where\n${KEY}`)).findings;
    assert.deepEqual([why.fixes, why.explanation.length > 0, where.fixes, where.explanation], [[], true, [], []]);
  });

  it('wait with the answer that is being typed, unless it has its final punctuation', async () => {
    const codes = async (answer) => {
      const sheet = `key: k.sederkey\n# dog\n> I have\n# cat\n> ${answer}`;
      return (await check(sheet, KEY, { typingAt: sheet.length })).findings.map(({ code }) => code);
    };
    assert.deepEqual(await codes('The cat sle'), ['word.missing']);
    assert.deepEqual(await codes('The cat sleeps.'), ['word.missing', 'word.missing']);
  });

  it('keep every range inside the text, whatever the two files hold', async () => {
    const line = fc
      .array(
        fc.constantFrom(
          'key: k.sederkey',
          '# cat',
          '#',
          '>',
          '= ',
          'try:',
          'word:',
          'level: ',
          'language: he',
          '[',
          ']',
          '/',
          'g:',
          '\\',
          'cat',
          'שָׁלוֹם',
          '😀',
          ' ',
          '\u200F',
          '\n',
          '\n',
          '\r\n',
          '\r',
          '//',
          'constructor:',
        ),
        { maxLength: 30, size: 'max' },
      )
      .map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(line, line, async (key, rest) => {
        const sheet = `key: k.sederkey\n# cat\n> ${rest}`;
        for (const [text, { findings }] of [
          [key, await checkLast({ 'k.sederkey': key })],
          [sheet, await check(sheet, `# cat\n= ${key}`)],
        ]) {
          for (const { start, end } of findings.flatMap((finding) => [
            finding,
            ...finding.fixes.flatMap(({ edits }) => edits),
          ]))
            assert.ok(start >= 0 && start <= end && end <= text.length);
        }
      }),
      { numRuns: 600 },
    );
  });
});

describe('the provisional level', () => {
  const LEVELS = ['A1', 'A2', 'B1', 'B2'];
  const key = `language: en\n${LEVELS.flatMap((level) => [1, 2].map((n) => `# ${level}${n}\nlevel: ${level}\n= one two three four five six\n`)).join('')}`;
  const levelOf = async (answers) =>
    (
      await check(
        `key: k.sederkey\n${answers.map((answer, at) => `# ${LEVELS[at >> 1]}${(at % 2) + 1}\n> ${answer}\n`).join('')}`,
        key,
      )
    ).level;
  const [right, shuffled] = ['one two three four five six', 'four one six three two five'];

  it('is withheld below three answers', async () => assert.equal(await levelOf([right, right]), null));

  it('is the last level mastered, and gives no credit for a shuffle', async () => {
    for (const [mastered, label] of [
      [0, 'A1'],
      [4, 'A2'],
      [6, 'B1'],
      [8, 'B2'],
    ]) {
      assert.equal(
        (await levelOf(Array.from({ length: 8 }, (_, at) => (at < mastered ? right : shuffled)))).label,
        label,
      );
    }
  });

  it('goes no higher than the exercises answered, and says what it rests on', async () => {
    const { label, provisional, basis } = await levelOf([right, right, right]);
    assert.deepEqual([label, provisional], ['A2', true]);
    assert.match(basis.join(' '), /3 answers.*Level A1: 100%.*may be higher/);
  });
});
