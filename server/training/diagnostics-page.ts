// Writes the table of codes into docs/diagnostics.md. Usage: npm run docs
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { CODES } from '../src/core/feedback/codes';

const page = new URL('../../docs/diagnostics.md', import.meta.url);
const rows = Object.entries(CODES).map(([code, marks]) => `| \`${code}\` | ${marks} |\n`);
const text = readFileSync(page, 'utf8').replace(
  /^\| Code .*\n(\|.*\n)*/m,
  () => `| Code | Marks |\n| --- | --- |\n${rows.join('')}`,
);
writeFileSync(page, await format(text, { parser: 'markdown' }));
