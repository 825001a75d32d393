import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pick } from '../../server/src/core/learning/random';

export const hasTimbl = !spawnSync('timbl', ['-V']).error;

/** Examples whose features go loosely with their class. `numeric` says which of them are numbers. */
export const randomExamples = (count, numeric, classes, random, spread = 4) =>
  Array.from({ length: count }, () => {
    const label = pick([...Array(classes).keys()], random);
    const draw = (feature) => Math.floor(random() * (spread + feature)) + (random() < 0.5 ? label : 0);
    return { label, vector: numeric.map((isNumber, at) => (isNumber ? draw(8 * at) / 4 : `v${draw(at)}`)) };
  });

export function writeExamples(file, examples) {
  writeFileSync(file, examples.map(({ vector, label }) => `${vector.join(',')},${label}\n`).join(''));
  return file;
}

/** The class that TiMBL gives each line of the test file. */
export function runTimbl(folder, train, test, numeric, k) {
  const out = join(folder, 'timbl.out');
  const numbers = numeric.flatMap((isNumber, at) => (isNumber ? [at + 1] : []));
  const metric = numbers.length > 0 ? `-mO:N${numbers.join(',')}` : '-mO';
  execFileSync('timbl', ['-f', train, '-t', test, '-o', out, metric, `-k${k}`], { stdio: 'ignore' });
  return readFileSync(out, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(',').at(-1));
}
