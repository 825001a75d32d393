import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { countSentences, literal, parsePattern, spellOut } from '../../../server/src/core/exercise/alternatives';
import { applyEdits } from '../../../server/src/core/text/span';
import { writeWorksheet } from '../../../server/src/formats/handout';
import { questionsFromSentences, writeKey } from '../../../server/src/formats/new-key';
import { handoutOf } from '../../../server/src/service/teacher/handout';
import { previewOf } from '../../../server/src/service/teacher/preview';
import { plain } from '../../support/exercises';
import { marked, unmarked } from '../../support/marked';
import { checkLast, openKey } from '../../support/service';

const check = (text) => checkLast({ 'k.sederkey': text });

async function expectKey(expected) {
  const analysis = await check(unmarked(expected));
  assert.equal(marked(unmarked(expected), analysis.findings), expected);
  return analysis;
}

describe('alternatives', () => {
  const sentences = (text) => spellOut(parsePattern(text));

  it('spell out choices, optional words, parts of words and nested groups', () => {
    assert.deepEqual(sentences('I [really/] like cat[s/].'), [
      'I really like cats.',
      'I really like cat.',
      'I like cats.',
      'I like cat.',
    ]);
    assert.deepEqual(sentences('[a [b/c]/d]'), ['a b', 'a c', 'd']);
    assert.deepEqual(sentences('[g:he/she] likes [g:his/her] tea at [10:30/noon]').length, 4);
    assert.deepEqual(sentences('and/or \\[sic\\] [1\\/2/half]'), ['and/or [sic] 1/2', 'and/or [sic] half']);
  });

  it('are counted without being spelled out', () =>
    assert.equal(countSentences(parsePattern('[a/b]'.repeat(40))), 2 ** 40));

  it('give back any text that was made literal', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom(...'a [/]\\:'), minLength: 1 }),
        (text) => sentences(literal(text))[0] === text,
      ),
    );
  });
});

describe('keys', () => {
  it('name each of their own mistakes', () =>
    expectKey(
      [
        'language: en',
        'penalties: «file.value fomr 2»',
        '# a',
        'level: «file.level B7»',
        'type: «file.value sort»',
        '= We left early.',
        '= «file.duplicate we left early»',
        '= «file.answer They left early.»',
        '«file.syntax We left.»',
        '«file.answer # b»',
        '# c',
        '= «file.answer [open»',
        '# «file.duplicate A»',
        '= Other words.',
        '# d',
        `= «file.limit ${'[a/b] '.repeat(30).trim()}»`,
        '# «file.answer e»',
        '= Alone',
      ].join('\n'),
    ));

  it('show what a try: line would earn', async () => {
    const { findings, scores } = await expectKey(
      'language: en\n# a\n= We left very early.\ntry: We left «word.missing early».\n',
    );
    assert.deepEqual([findings[0].severity, scores[0].score], ['information', 0.75]);
  });

  it('are sound in the examples', async () => {
    for (const name of ['hebrew/placement', 'english/everyday']) {
      const { findings } = await check(readFileSync(`examples/${name}.sederkey`, 'utf8'));
      assert.deepEqual(
        findings.filter(({ code }) => code.startsWith('file.')),
        [],
      );
    }
  });

  it('describe a Hebrew word, and write its analysis as a line that the teacher can correct', async () => {
    const key = 'language: he\r\n# a\r\n= הילדים כתבו מכתב.\r\n';
    const offset = key.indexOf('כתבו') + 1;
    const analysis = await check(key);
    assert.match(
      plain((await analysis.describe(offset)).blocks),
      /verb, pa’al, past, third person plural.*root “כ-ת-ב”/,
    );

    const [note, ...others] = (await analysis.suggest(offset)).filter(({ title }) => !title.startsWith('Also'));
    const noted = applyEdits(key, note.edits);
    assert.match(noted, /\r\nword: כתבו .*binyan=paal.*\r\n$/);
    assert.ok(others.length > 0, 'no other reading is offered');
    const corrected = await expectKey(noted.replace('tense=past', 'tense=imperative'));
    assert.match(plain((await corrected.describe(offset)).blocks), /imperative/);
  });

  it('suggest other orders that are likely to be right', async () => {
    const suggested = async (language, answer) => {
      const key = `language: ${language}\n# a\n= ${answer}`;
      return (await (await check(key)).suggest(key.length))
        .map(({ edits }) => edits[0].text.trim())
        .filter((line) => line.startsWith('='));
    };
    assert.deepEqual(await suggested('en', 'We met Dana last week.'), ['= Last week we met Dana.']);
    assert.deepEqual(await suggested('en', 'I have been ill since last week.'), []);
    assert.deepEqual(await suggested('he', 'הילדים שיחקו בגינה הגדולה.'), ['= בגינה הגדולה הילדים שיחקו.']);
    assert.deepEqual(await suggested('he', 'היא תמיד שותה תה.'), ['= היא שותה תמיד תה.']);
  });

  it('are made from pasted sentences', async () => {
    const key = writeKey(questionsFromSentences('1. I am hungry\tאני רעב [מאוד].\n\n2) הוא גר כאן.\n'));
    assert.equal(
      key,
      'language: he\n\n# sentence 1\nprompt: I am hungry\n= אני רעב \\[מאוד\\].\n\n# sentence 2\nprompt: \n= הוא גר כאן.\n',
    );
    await expectKey(key);
  });
});

describe('handouts', () => {
  it('never have their word bank in a correct order', async () => {
    const words = fc.uniqueArray(fc.constantFrom('red', 'fox', 'ran', 'home', 'today'), { minLength: 3 });
    await fc.assert(
      fc.asyncProperty(words, async ([first, ...rest]) => {
        const orders = [
          [first, ...rest],
          [...rest, first],
        ].map((order) => order.join(' '));
        const [{ words: bank }] = handoutOf(
          await openKey(`language: en\n# a\n${orders.map((order) => `= ${order}\n`).join('')}`),
        ).tasks;
        assert.deepEqual(bank.toSorted(), [first, ...rest].sort());
        assert.ok(!orders.includes(bank.join(' ')));
      }),
    );
  });

  it('hold nothing of the answers in an exam, not even a capital or a full stop', async () => {
    const exam = async (answer) =>
      writeWorksheet(
        handoutOf(await openKey(`language: en\n# a\n= ${answer}\ntry: x\n# b\ntype: translate\n= Secret\n`)),
      );
    const sheet = await exam('Today we met Dana here.');
    assert.match(sheet, /^mode: exam\nlanguage: en\n/);
    assert.doesNotMatch(sheet, /key:|Secret|Today|\./);
    assert.equal(await exam('We met Dana here today.'), sheet);
  });

  it('are refused for a key with an error', async () => {
    const key = await openKey('language: en\n# a\n= [x y\n');
    assert.throws(() => handoutOf(key), /Line 3 of the key/);
  });
});

describe('the scoring preview', () => {
  it('shows the score, the moves, the letter edits and the features, and keeps text as text', async () => {
    const key = await openKey('language: he\n# a\n= הילדה קראה ספר חדש.\n');
    const page = previewOf(key, key.exercise('a'), 'הילדה קראו חדש ספר <img>');
    for (const part of [/Score 38%/, /class="move"/, /<td>inflection<\/td>/, /POS Bigram Recall/, /dir="rtl"/])
      assert.match(page, part);
    assert.doesNotMatch(page, /<img/);
  });
});
