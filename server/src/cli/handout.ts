import { Command, Option } from 'commander';
import { basename, dirname, relative, sep } from 'node:path';
import { writeWorksheet } from '../formats/handout';
import { printableHandout } from '../formats/pages/handout';
import { toPage } from '../formats/pages/page';
import { handoutOf, PRACTICE_NOTICE } from '../service/teacher/handout';
import { about, formatFor, readKey, tell, writeResult } from './io';

const FORMATS = ['worksheet', 'html'] as const;

interface Options {
  exam?: boolean;
  format?: (typeof FORMATS)[number];
  out?: string;
}

export const handout = new Command('handout')
  .description('make a worksheet from a key')
  .argument('<key>', 'a .sederkey file')
  .option('--exam', 'name no key, so that the worksheet gets no feedback')
  .addOption(
    new Option('--format <format>', 'html is a page to print; default: by the name of --out, else worksheet').choices(
      FORMATS,
    ),
  )
  .option('--out <file>', 'write the worksheet to a file')
  .action(async (path: string, { exam, format, out }: Options) => {
    const key = await readKey(path);
    const keyPath = out === undefined ? basename(path) : relative(dirname(out), path).replaceAll(sep, '/');
    const made = await about(path, () => handoutOf(key, exam ? undefined : keyPath));
    const printable = (format ?? formatFor(out, FORMATS)) === 'html';
    await writeResult(printable ? [...toPage(printableHandout(made))].join('') : writeWorksheet(made), out, [path]);
    if (!exam && !printable) tell(PRACTICE_NOTICE);
  });
