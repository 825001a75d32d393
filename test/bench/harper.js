// Checks one file with Harper, as `seder check` does with Seder.
import { LocalLinter } from 'harper.js';
import { binary } from 'harper.js/binary';
import { readFileSync } from 'node:fs';
import process from 'node:process';

const lints = await new LocalLinter({ binary }).lint(readFileSync(process.argv[2], 'utf8'), { language: 'plaintext' });
for (const lint of lints) process.stdout.write(`${lint.span().start}: ${lint.message()}\n`);
