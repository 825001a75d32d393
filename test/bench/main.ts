// Usage: npm run bench -- [NAME...] [--english FILE] [--hebrew FILE]
import { parseArgs } from 'node:util';
import { grade, worksheet } from './exercises';
import { editing, growth, harper } from './free-text';
import { evaluate, memory } from './placement';

const { values: files, positionals: chosen } = parseArgs({
  options: { english: { type: 'string' }, hebrew: { type: 'string' } },
  allowPositionals: true,
});

const benchmarks = { worksheet, grade, evaluate, memory, ...(files.english && { harper, editing, growth }) };

if (!files.english) console.error('Free text is timed only when --english names a file of essays.');
for (const [name, run] of Object.entries(benchmarks)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(name);
  console.table(await run(files));
}
