import { Command } from 'commander';
import { basename, dirname, relative, sep } from 'node:path';
import { writeWorksheet } from '../formats/handout';
import { handoutOf, PRACTICE_NOTICE } from '../service/handout';
import { about, readKey, tell, writeResult } from './io';

interface Options {
  exam?: boolean;
  out?: string;
}

export const handout = new Command('handout')
  .description('make a worksheet from a key')
  .argument('<key>', 'a .sederkey file')
  .option('--exam', 'name no key, so that the worksheet gets no feedback')
  .option('--out <file>', 'write the worksheet to a file')
  .action(async (path: string, { exam, out }: Options) => {
    const key = await readKey(path);
    const keyPath = out === undefined ? basename(path) : relative(dirname(out), path).replaceAll(sep, '/');
    const made = await about(path, () => handoutOf(key, exam ? undefined : keyPath));
    await writeResult(writeWorksheet(made), out, [path]);
    if (!exam) tell(PRACTICE_NOTICE);
  });
