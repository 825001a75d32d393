import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf, SEDER } from '../support/programs';

export const percentile = (times, share) =>
  Number(times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(2));

const folder = folderOf({
  'usage.cjs': `process.on('exit', () => require('fs').writeFileSync(__dirname + '/usage.json', JSON.stringify(process.resourceUsage())));`,
});

/** Runs a Node program to its end, and gives the median of its wall time, processor time and peak memory. */
export function wholeProcess(cwd, args, { runs = 3, program = SEDER } = {}) {
  const all = Array.from({ length: runs }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, ['-r', join(folder, 'usage.cjs'), program, ...args], {
      cwd,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status !== 0 && status !== 1) throw new Error(String(stderr));
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(folder, 'usage.json'), 'utf8'));
    return {
      seconds: (performance.now() - start) / 1000,
      'CPU seconds': (userCPUTime + systemCPUTime) / 1e6,
      MB: Math.round(maxRSS / 1024),
    };
  });
  return Object.fromEntries(
    Object.keys(all[0]).map((name) => [
      name,
      percentile(
        all.map((run) => run[name]),
        0.5,
      ),
    ]),
  );
}

/** Types `text` at a position, a letter at a time, and gives the milliseconds from each edit to its diagnostics. */
export async function typing(server, uri, { line, character }, text) {
  const times = [];
  const timed = async (start, end, letter) => {
    const began = performance.now();
    await server.change(uri, {
      range: { start: { line, character: start }, end: { line, character: end } },
      text: letter,
    });
    times.push(performance.now() - began);
  };
  for (let at = 0; at < text.length; at++) await timed(character + at, character + at, text[at]);
  await timed(character, character + text.length, '');
  return times;
}
