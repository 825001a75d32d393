// Usage: npm run bench [-- NAME...]
import { grade, worksheet } from './exercises';
import { evaluate, memory } from './placement';

const BENCHMARKS = { worksheet, grade, evaluate, memory };

const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  console.log(name);
  console.table(await run());
}
