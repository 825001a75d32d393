import { Command, Option } from 'commander';
import { Refusal } from '../core/refusal';
import { parseModel } from '../formats/sedermodel';
import { RESULT_FORMATS, results, type ResultFormat } from '../service/class/results';
import { placerFor } from '../service/placement';
import { classFrom, takingClass, type ClassFlags } from './class';
import { about, formatFor, forTerminal, readText, service, writeResult } from './io';
import { withProgress } from './progress';

interface Options extends ClassFlags {
  format?: ResultFormat;
  out?: string;
  model?: string;
}

export const grade = takingClass(new Command('grade').description('give a class its scores and levels'))
  .option('--model <model>', 'a placement model, in place of the one that the key names')
  .addOption(new Option('--format <format>', 'default: by the name of --out, else text').choices(RESULT_FORMATS))
  .option('--out <file>', 'write the result to a file')
  .action(async (paths: string[], options: Options) => {
    const { out, model } = options;
    const format = options.format ?? formatFor(out, RESULT_FORMATS);
    if (format === 'xlsx' && out === undefined && process.stdout.isTTY)
      throw new Refusal('A workbook cannot be shown in a terminal. Name a file with --out.');
    const group = await (model === undefined ? classFrom(paths, options) : classWithModel(paths, options, model));
    const pieces: Uint8Array[] = [];
    await withProgress('learners', async (report) => {
      for await (const piece of results(service, group, format, { report })) {
        pieces.push(typeof piece === 'string' ? Buffer.from(format === 'text' ? forTerminal(piece) : piece) : piece);
      }
    });
    await writeResult(Buffer.concat(pieces), out, group.files);
  });

/** Where there is no key, the model says what one would. */
async function classWithModel(paths: string[], flags: ClassFlags, path: string) {
  const text = await readText(path);
  const { language, levels } = await about(path, () => parseModel(text));
  const group = await classFrom(paths, flags.key ? flags : { language, levels: levels.join(), ...flags });
  return { ...group, placer: await about(path, () => placerFor(text, group)), files: [...group.files, path] };
}
