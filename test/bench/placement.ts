import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseKey } from '../../server/src/core/exercise/key';
import { Memory } from '../../server/src/core/learning/memory';
import { seededRandom } from '../../server/src/core/learning/random';
import { simulateClass } from '../../server/training/placement/simulate';
import { example } from '../support/placement';
import { folderOf } from '../support/programs';
import { hasTimbl, randomExamples, runTimbl, writeExamples } from '../support/timbl';
import { wholeProcess } from './timing';

/** `seder evaluate`, as a whole process, on simulated learners with up to 15 answers each. */
export function evaluate() {
  const key = example('placement.sederkey');
  return [40, 1000].map((learners) => {
    const folder = folderOf({ 'k.sederkey': key, 'class.csv': simulateClass(parseKey(key), learners) });
    const runs = learners > 100 ? 1 : 3;
    return { learners, ...wholeProcess(folder, ['evaluate', 'class.csv', '--key', 'k.sederkey'], { runs }) };
  });
}

function readExamples(file, numeric) {
  const rows = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) => ({
    vector: numeric.map((isNumber, at) => (isNumber ? Number(cells[at]) : cells[at])),
    label: Number(cells.at(-1)),
  }));
}

/** The processor time of this process and, on Linux, of its ended children, which /proc counts in hundredths. */
const ownSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const childSeconds = () =>
  readFileSync('/proc/self/stat', 'utf8')
    .split(' ')
    .slice(15, 17)
    .reduce((a, b) => a + b / 100, 0);

/** The median of three runs. */
function timed(clock, work) {
  const runs = [1, 2, 3].map(() => {
    const start = clock();
    return { result: work(), seconds: clock() - start };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[1];
}

const FEATURES = {
  symbolic: Array(11).fill(false),
  mixed: [...Array(8).fill(false), true, true, true],
  numeric: Array(8).fill(true),
};

/** The memory-based learner and TiMBL, each from reading the same two files to its last prediction. */
export function memory() {
  if (!hasTimbl) return ['This needs Linux, with timbl installed.'];
  const folder = folderOf({});
  return Object.entries(FEATURES).flatMap(([features, numeric]) => {
    const random = seededRandom(1);
    const [train, test] = [10_000, 2000].map((count) =>
      writeExamples(join(folder, String(count)), randomExamples(count, numeric, 5, random)),
    );
    return [1, 5].map((k) => {
      const theirs = timed(childSeconds, () => runTimbl(folder, train, test, numeric, k));
      const ours = timed(ownSeconds, () => {
        const learner = new Memory(readExamples(train, numeric), numeric, 5);
        return readExamples(test, numeric).map(({ vector }) => String(learner.classify(vector, [k])[0].label));
      });
      return {
        features,
        k,
        'TiMBL, CPU s': +theirs.seconds.toFixed(2),
        'Seder, CPU s': +ours.seconds.toFixed(2),
        'times as fast': +(theirs.seconds / ours.seconds).toFixed(1),
        'predictions that differ': ours.result.filter((label, at) => label !== theirs.result[at]).length,
      };
    });
  });
}
