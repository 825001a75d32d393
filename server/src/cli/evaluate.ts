import { Command, Option } from 'commander';
import { evaluateOn, EVALUATION_WRITERS, type MethodOptions } from '../service/class/training';
import { classFrom, type ClassFlags } from './class';
import { formatFor, forTerminal, tell, writeResult } from './io';
import { takingPastLearners } from './placement-method';
import { withProgress } from './progress';

const FORMATS = ['text', 'json', 'html'] as const;

interface Options extends ClassFlags, MethodOptions {
  format?: (typeof FORMATS)[number];
  out?: string;
}

export const evaluate = takingPastLearners(
  new Command('evaluate').description('report how well learners are placed when each is left out in turn'),
)
  .addOption(new Option('--format <format>', 'default: by the name of --out, else text').choices(FORMATS))
  .option('--out <file>', 'write the report to a file')
  .action(async (paths: string[], options: Options) => {
    const { out } = options;
    const format = options.format ?? formatFor(out, FORMATS);
    const group = await classFrom(paths, options);
    const { result, notes } = await withProgress('steps', (report) => evaluateOn(group, options, { report }));
    notes.forEach(tell);
    const report = EVALUATION_WRITERS[format](result);
    await writeResult(format === 'text' ? forTerminal(report) : report, out, group.files);
  });
