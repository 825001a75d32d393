import assert from 'node:assert/strict';
import fc from 'fast-check';
import { literal } from '../../../server/src/core/exercise/alternatives';
import { correctAnswers, parseKey } from '../../../server/src/core/exercise/key';
import { Refusal } from '../../../server/src/core/refusal';
import { exportKey, importQuestions } from '../../../server/src/service/teacher/exchange';
import { openKey } from '../../support/service';

const summary = (text) =>
  Array.from(parseKey(text).exercises.values(), (each) => [
    each.name.text,
    each.type,
    each.prompt,
    ...correctAnswers(each),
  ]);

describe('importing', () => {
  it('reads Moodle XML, and lists what it leaves out', () => {
    const { text, losses } = importQuestions(`<quiz>
      <question type="category"><category><text>top</text></category></question>
      <question type="ordering"><name><text>walk</text></name>
        <questiontext format="html"><text><![CDATA[<p>Sort&nbsp;<b>th</b>ese</p><p>words <img src="x"></p>]]></text></questiontext>
        <defaultgrade>2.0</defaultgrade><gradingtype>ALL_OR_NOTHING</gradingtype>
        <answer fraction="2"><text>הולך</text></answer><answer fraction="1"><text>אני</text></answer></question>
      <question type="shortanswer"><name><text>pet</text></name><usecase>1</usecase>
        <answer fraction="100"><text>כלב</text></answer><answer fraction="50"><text>גור</text></answer><answer fraction="100"><text>כל*</text></answer></question>
      <question type="truefalse"><name><text>sky</text></name></question></quiz>`);
    assert.deepEqual(summary(text), [
      ['walk', 'order', 'Sort these words', 'אני הולך'],
      ['pet', 'translate', '', 'כלב'],
    ]);
    assert.match(text, /language: he[^]*weight: 2\ngrading: all_or_nothing[^]*strict: case/);
    assert.deepEqual(
      losses.map((loss) => /^\w+: .*?(picture|50%|wildcard|truefalse)/.exec(loss)[1]),
      ['picture', '50%', 'wildcard', 'truefalse'],
    );
  });

  it('reads GIFT, and does not take an ordering question for a short answer', () => {
    const { text, losses } = importQuestions(
      '// c\r\n$CATEGORY: top\r\n\r\n::walk::Sort.{>3 ALL VERT ABS\r\nwe\r\nwalk\r\nat 5\\:30\r\n}\r\n\r\n::pet::A pet?{=dog#Yes =%50%pup}\r\n\r\n::bad::{{',
    );
    assert.deepEqual(summary(text), [
      ['walk', 'order', 'Sort.', 'we walk at 5:30'],
      ['pet', 'translate', 'A pet?', 'dog'],
    ]);
    assert.match(losses.join('\n'), /walk: the vertical[^]*pet: its feedback[^]*pet: .*pup[^]*bad: .*not valid/);
  });

  it('leaves a pasted style sheet out of a prompt', () => {
    assert.match(importQuestions('[html]<style>p</style>Say it.{=yes}').text, /^prompt: Say it\.$/m);
  });

  it('refuses anything else with a reason', () => {
    assert.throws(() => importQuestions('<quiz><question>'), /not well-formed/);
    const pieces = fc.array(
      fc.constantFrom('::', '{', '}', '{>', '=', '~', '#', '\\', '\n', '\n\n', 'a', ' ', '%5%', '[html]', '<'),
      { size: 'medium' },
    );
    fc.assert(
      fc.property(pieces, (parts) => {
        try {
          assert.deepEqual(parseKey(importQuestions(parts.join('')).text).problems, []);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      }),
      { numRuns: 1000 },
    );
  });
});

describe('exporting', () => {
  for (const format of ['xml', 'gift']) {
    it(`gives ${format} that imports as the same exercises, whatever signs they hold`, async () => {
      const word = fc
        .string({ unit: fc.constantFrom(...'aא<&"{}=~#:[/*\\'), maxLength: 4 })
        .map((signs) => `x${signs}y`);
      await fc.assert(
        fc.asyncProperty(word, word, word, async (name, prompt, answer) => {
          const key = `language: en\n# ${name}\nprompt: ${prompt}\n= ${literal(answer)} goes here.\n# b\ntype: translate\nprompt: ${prompt}\n= ${literal(answer)} [one/two]\n# c\ntype: write\nprompt: Write.\n`;
          assert.deepEqual(summary(importQuestions(exportKey(await openKey(key), format).text).text), summary(key));
        }),
      );
    });
  }

  it('lists what Moodle cannot hold', async () => {
    const { losses } = exportKey(
      await openKey('language: en\n# a\nlevel: A2\nweight: 2\n= We left today.\n= Today we left.\n'),
      'gift',
    );
    assert.match(losses.join('\n'), /its level[^]*its weight[^]*deductions[^]*1 other correct answer/);
  });
});
