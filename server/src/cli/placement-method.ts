// What `train` and `evaluate` have in common.
import type { Command } from 'commander';
import { takingClass } from './class';

export const takingPastLearners = (command: Command): Command =>
  takingClass(command)
    .option('--paper', 'use the paper’s method, and not the one that cross-validation chooses')
    .option('--k1 <k>', 'the paper’s method with this k in the first phase (default: 1)', Number)
    .option('--distribution', 'the paper’s method with formula 12, and not 1-best')
    .option('--k2 <k>', 'the paper’s method with this k in the second phase, or “max” (default: 1)', (k) =>
      k.toLowerCase() === 'max' ? 'max' : Number(k),
    );
