// Usage: npm run bench -- [NAME...] [--english FILE --hebrew FILE]
import { parseArgs } from 'node:util';
import { commands } from './commands';
import { editor } from './editor';
import { grade, worksheet } from './exercises';
import { editing, growth, harper } from './free-text';
import { evaluate, memory } from './placement';

const { values: files, positionals: chosen } = parseArgs({
  options: { english: { type: 'string' }, hebrew: { type: 'string' } },
  allowPositionals: true,
});

const onText = { harper, editing, growth, commands, editor };
const benchmarks = { worksheet, grade, evaluate, memory, ...(files.english && files.hebrew && onText) };

if (!files.english || !files.hebrew)
  console.error(`--english and --hebrew must name files of text for these: ${Object.keys(onText).join(', ')}.`);
for (const [name, run] of Object.entries(benchmarks)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(name);
  console.table(await run(files));
}
