import { Command } from 'commander';
import { Refusal } from '../core/refusal';
import { trainOn, type MethodOptions } from '../service/class/training';
import { classFrom, type ClassFlags } from './class';
import { tell, writeResult } from './io';
import { takingPastLearners } from './placement-method';
import { withProgress } from './progress';

interface Options extends ClassFlags, MethodOptions {
  out: string;
}

export const train = takingPastLearners(
  new Command('train').description('learn a placement model from learners whose level is known'),
)
  .requiredOption('--out <model>', 'the .sedermodel file to write')
  .action(async (paths: string[], options: Options) => {
    if (!options.out.toLowerCase().endsWith('.sedermodel'))
      throw new Refusal('The name of a model must end in .sedermodel, so that a key can name it.');
    const group = await classFrom(paths, options);
    const { result, notes } = await withProgress('steps', (report) => trainOn(group, options, { report }));
    await writeResult(result, options.out, group.files);
    notes.forEach(tell);
    tell('To see how far the model can be trusted, run “seder evaluate” on the same input.');
  });
