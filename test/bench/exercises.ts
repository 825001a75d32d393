import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { seededRandom } from '../../server/src/core/learning/random';
import { folderOf, startServer } from '../support/programs';
import { classOf, exercises, keyOf, spoiled, worksheetOf } from './inputs';
import { percentile, typing, wholeProcess } from './timing';

const ANSWERS_TYPED = 30;

/** From an edit to its diagnostics, through `seder lsp --stdio`, while answers are typed into a worksheet. */
export async function worksheet() {
  const rows = [];
  for (const [count, spacing] of [
    [15, 2],
    [500, 25],
    [500, 2],
  ]) {
    const all = exercises(count);
    const random = seededRandom(3);
    const typed = Array.from({ length: 15 }, (_, n) => Math.floor((n * count) / 15));
    const lines = worksheetOf(all, spacing)
      .split('\n')
      .map((line, at) => (typed.includes(at / 4 - 1) ? '> ' : line));
    const folder = folderOf({ 'k.sederkey': keyOf(all), 'w.seder': lines.join('\n') });
    const uri = pathToFileURL(join(folder, 'w.seder')).href;
    const server = await startServer();
    const began = performance.now();
    const { length: diagnostics } = await server.open(uri, 'seder', lines.join('\n'));
    const first = Math.round(performance.now() - began);
    const times = [];
    for (let n = 0; n < ANSWERS_TYPED; n++) {
      const at = typed[n % typed.length];
      times.push(...(await typing(server, uri, { line: 4 * (at + 1), character: 2 }, spoiled(all[at], 2, random))));
    }
    await server.stop();
    const { seconds } = wholeProcess(folder, ['check', 'w.seder']);
    rows.push({
      exercises: count,
      diagnostics,
      'first check, ms': first,
      'edit, median ms': percentile(times, 0.5),
      'edit, 95% ms': percentile(times, 0.95),
      'seder check, s': seconds,
    });
  }
  return rows;
}

/** `seder grade`, as a whole process, with 11 answers for each learner. */
export function grade() {
  const all = exercises(15).slice(4);
  return [30, 10_000].flatMap((learners) => {
    const { table, distinct } = classOf(all, learners);
    const folder = folderOf({ 'k.sederkey': keyOf(all), 'class.tsv': table });
    return ['csv', 'xlsx', 'json', 'html'].map((format) => ({
      learners,
      'distinct answers': `${Math.round(distinct * 100)}%`,
      format,
      ...wholeProcess(folder, ['grade', 'class.tsv', '--key', 'k.sederkey', '--out', `grades.${format}`], { runs: 1 }),
    }));
  });
}
