import assert from 'node:assert/strict';
import { readClass } from '../../server/src/service/class/read';
import { evaluateOn, EVALUATION_WRITERS, trainOn } from '../../server/src/service/class/training';
import { example } from '../support/placement';
import { checkLast, graded, openKey, service } from '../support/service';

const KEY = example('placement.sederkey');
const TABLE = example('simulated-class.csv');

const classOf = async (table, key = KEY) =>
  readClass(service, [{ name: 'past.csv', uri: 'file:///past.csv', bytes: () => Buffer.from(table) }], {
    key: await openKey(key),
  });

describe('a key that names a model', () => {
  const key = `model: m.sedermodel\n${KEY}`;
  const sheet =
    'key: k.sederkey\n# home\n> אני גר קטנה בדירה.\n# thirsty\n> אני צמא ועייף.\n# coffee\n> המורה לא שותה קפה.\n# weekend\n> הלכתי לים.\n';
  let model;
  before(async () => (model = (await trainOn(await classOf(TABLE), {})).result));

  it('gives the editor and the grader the same placement', async () => {
    const files = { 'm.sedermodel': model, 'k.sederkey': key, 'w.seder': sheet };
    const { level, links } = await checkLast(files);
    assert.deepEqual([level.label, level.provisional, level.probabilities.length], ['100', false, 5]);
    assert.ok(links.includes('file:///class/m.sedermodel'));
    assert.deepEqual((await graded(key, files)).learners[0].level, level);
  });

  it('keeps no name or answer in the model', () => {
    assert.doesNotMatch(model, /Simulated|[א-ת] [א-ת]/);
  });

  it('refuses a model of other levels or another language, with the reason', async () => {
    const files = { 'm.sedermodel': model, 'k.sederkey': key.replace('levels: 100', 'levels: 50, 100') };
    const reason = /trained for the levels 100, 150, 200, 250, 300\+, but the levels here are 50, 100/;
    assert.match((await checkLast(files)).findings.find(({ code }) => code === 'file.model').message, reason);
    await assert.rejects(graded(files['k.sederkey'], { ...files, 'w.seder': sheet }), reason);
    const { findings } = await checkLast({ ...files, 'k.sederkey': key.replace('language: he', 'language: de') });
    assert.match(findings[0].message, /trained for the language “he”/);
  });

  it('leaves a worksheet its feedback and a provisional level if the model is missing', async () => {
    const { findings, level } = await checkLast({ 'k.sederkey': key, 'w.seder': sheet });
    assert.deepEqual([findings[0].code, findings[0].severity, level.provisional], ['file.model', 'warning', true]);
    assert.ok(findings.some(({ code }) => code === 'order.transposition'));
  });
});

describe('past learners', () => {
  it('are left out, with a note, if they have no level or no answer', async () => {
    const { notes } = await trainOn(await classOf(`${TABLE}New,,אני גר\nAbsent,100\n`), {
      k2: 'max',
      k1: 2,
      distribution: true,
    });
    assert.deepEqual(notes, [
      'Left out 1 learner with no level.',
      'Left out 1 learner with no answer.',
      'Learned the paper’s method (distribution, k1 = 2, Max) from 40 learners.',
    ]);
  });

  it('are refused for a level that the key does not have, or a k that is none', async () => {
    await assert.rejects(trainOn(await classOf(`${TABLE}Odd,175,אני גר\n`), {}), /past.csv.*42.*“175” is not 100, 150/);
    await assert.rejects(trainOn(await classOf(TABLE), { k1: NaN }), /whole numbers/);
  });

  it('stop being evaluated when that is cancelled', async () => {
    const running = new AbortController();
    const work = evaluateOn(await classOf(TABLE), {}, { signal: running.signal });
    running.abort();
    await assert.rejects(work, { name: 'AbortError' });
  });

  it('get a report with the baselines and the paper’s tables, in which a level’s name stays text', async () => {
    const renamed = (text) => text.replaceAll('300+', '<b>top');
    const { result } = await evaluateOn(await classOf(renamed(TABLE), renamed(KEY)), {});
    assert.deepEqual([result.firstPhase.length, result.settings.length, result.ablations.length], [3, 16, 7]);
    assert.equal(result.baselines.majority.accuracy.value, 0.2);
    assert.match(
      EVALUATION_WRITERS.text(result),
      /Total score[^]*Text length[^]*table 5[^]*table 6[^]*table 7[^]*table 8/,
    );
    const page = EVALUATION_WRITERS.html(result);
    assert.equal(page.match(/<svg/g).length, 3);
    assert.doesNotMatch(page, /<b>/);
  });
});

describe('free English', () => {
  const text = 'I like my town because it has a big park. '.repeat(6);

  it('gets a provisional level from 50 words, in a document or a worksheet', async () => {
    assert.equal((await checkLast({ 'short.md': text.slice(0, 100) })).level, null);
    const { level } = await checkLast({ 'long.md': text });
    assert.equal(level.provisional, true);
    const files = {
      'k.sederkey': 'language: en\n# town\ntype: write\n',
      'w.seder': `key: k.sederkey\n# town\n> ${text}\n`,
    };
    assert.deepEqual((await checkLast(files)).level, level);
  });
});
