import { Command } from 'commander';
import { annotate as annotateText } from '../service/annotate';
import { loadHebrew } from '../service/models';
import { about, readText, service, writeResult } from './io';

interface Options {
  encoding?: string;
  out?: string;
}

export const annotate = new Command('annotate')
  .description('analyse Hebrew sentences, and write them as CoNLL-U')
  .argument('<file>', 'Hebrew text, one sentence a line')
  .option('--out <file>', 'write the result to a file')
  .option('--encoding <name>', 'read the file in a legacy encoding, such as windows-1255')
  .action(async (path: string, { encoding, out }: Options) => {
    const text = await readText(path, encoding);
    const hebrew = await loadHebrew(service.host.readModel);
    await writeResult(await about(path, () => annotateText(hebrew, text)), out, [path]);
  });
