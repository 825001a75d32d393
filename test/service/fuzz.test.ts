// Whatever is done to a file, Seder gives a result or a refusal. Set SEED and FUZZ_RUNS to search further.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { asRefusal } from '../../server/src/core/refusal';
import { applyEdits } from '../../server/src/core/text/span';
import { exportKey, importQuestions } from '../../server/src/service/teacher/exchange';
import { handoutOf } from '../../server/src/service/teacher/handout';
import { annotate } from '../../server/src/service/annotate';
import { hebrew } from '../support/hebrew';
import { mined } from '../support/mined';
import { checkLast, graded, openKey } from '../support/service';

const example = (name) => readFileSync(`examples/${name}`, 'utf8');
const KEY = `${example('hebrew/placement.sederkey')}\n# more\n= [g:הוא/היא] [g:קנה/קנתה] [5 ₪/]\nword: קנה pos=verb root=קנה radicals=1,2,3\npenalties: form 0.25\n`;
const TABLES = [
  'learner,level,home,market,home mark\nAnn,100,"אני גר, בדירה",קנינו ירקות,4/5\nBen,200,-,,50%\n',
  'learner;answer;correction\nAnn;I like very much tea.;I like tea very much.\nBen;"He go.";He goes.\n',
  'Surname,First name,Email address,State,Completed,Grade/2.00,Question 1,Response 1\nA,B,a@b,Finished,1 May 2020 9:00,1.00,Q,אני; גר\n',
];
const M2 = 'S He is very teacher good .\nA 2 5|||R:WO|||a very good teacher|||REQUIRED|||-NONE-|||0\n\nS Fine .\n';
const ESSAY = `---\ntitle: A\n---\n# Day\n\nI bought a apple, and I like *very much* it. "He is teacher," she said.\n\n- הילדה הגדול הלכה לבהבית של אני.\n`;

const SCRAPS = [
  ...Array.from('\n\r\t "\',;:=#>[]/\\{}~<&%-0|*`.\0\uFEFF\u200F\u05B8\uD83D'),
  ...['\r\n', '\n\n', '😀', 'ה', 'a ', '-1', '1e999', '__proto__', 'constructor', '|||', '//', '::', '&#0;'],
];

/** The text with a few pieces put in, taken out or copied from elsewhere in it. */
const mutations = (text) =>
  fc
    .array(fc.tuple(fc.nat(), fc.nat(8), fc.oneof(fc.constantFrom('', ...SCRAPS), fc.nat())), { minLength: 1 })
    .map((edits) =>
      edits.reduce((now, [place, removed, added]) => {
        const at = place % (now.length + 1);
        const piece = typeof added === 'string' ? added : now.slice(added % now.length).slice(0, 20);
        return now.slice(0, at) + piece + now.slice(at + removed);
      }, text),
    );

async function survives(samples, read) {
  const texts = [samples].flat();
  for (const text of texts) await read(text);
  await fc.assert(
    fc.asyncProperty(fc.oneof(...texts.map(mutations)), async (text) => {
      await Promise.resolve(text).then(read).catch(asRefusal);
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 40) },
  );
}

async function checkSoundly(files) {
  const text = Object.values(files).at(-1);
  const { findings, describe, suggest } = await checkLast(files);
  for (const { start, end, fixes, message } of findings) {
    for (const span of [{ start, end }, ...fixes.flatMap(({ edits }) => edits)])
      assert.ok(0 <= span.start && span.start <= span.end && span.end <= text.length, message);
    for (const { edits } of fixes) assert.notEqual(applyEdits(text, edits), text, message);
    assert.doesNotMatch(message, /undefined|NaN/);
  }
  for (let offset = 0; offset < text.length; offset += 37) await Promise.all([describe?.(offset), suggest?.(offset)]);
}

describe('a damaged file', () => {
  it('as a key', () =>
    survives(KEY, async (text) => {
      await checkSoundly({ 'k.sederkey': text });
      handoutOf(await openKey(text), 'k.sederkey');
    }));

  it('as a worksheet', () =>
    survives(example('hebrew/placement.seder'), (text) =>
      checkSoundly({ 'placement.sederkey': KEY, 'w.seder': text }),
    ));

  it('as free text', () =>
    survives(ESSAY, async (text) => {
      await checkSoundly({ 'a.md': text });
      await checkSoundly({ 'a.txt': text });
      annotate(hebrew, text);
    }));

  it('as a table of responses', () =>
    survives(TABLES, async (text) => {
      for (const { score } of (await graded(KEY, { 'a.csv': text })).learners) assert.ok(score >= 0 && score <= 1);
      await graded(KEY, { 'a.csv': text }, { format: 'html' });
    }));

  it('as a workbook', async () => {
    const workbook = await graded(KEY, { 'a.csv': TABLES[0] }, { format: 'xlsx' });
    await survives(workbook.toString('latin1'), (text) => graded(KEY, { 'a.xlsx': Buffer.from(text, 'latin1') }));
  });

  it('as Moodle XML or GIFT, and the key that comes of it is sound', async () => {
    const key = await openKey(example('hebrew/placement.sederkey'));
    await survives([exportKey(key, 'xml').text, exportKey(key, 'gift').text], async (text) => {
      assert.equal((await openKey(importQuestions(text).text)).firstError(), undefined);
    });
  });

  it('as M2', () => survives(M2, (text) => mined({ 'a.m2': text })));
});
