#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { Refusal } from '../core/refusal';
import { annotate } from './annotate';
import { check } from './check';
import { evaluate } from './evaluate';
import { exportCommand, importCommand } from './exchange';
import { grade } from './grade';
import { handout } from './handout';
import { EXIT, fail } from './io';
import { lsp } from './lsp';
import { mine } from './mine';
import { train } from './train';

const program = new Command('seder')
  .description('Feedback on writing for learners of Hebrew and English.')
  .version(version)
  .exitOverride();

for (const command of [check, annotate, handout, grade, train, evaluate, importCommand, exportCommand, mine, lsp]) {
  program.addCommand(command.exitOverride());
}

// A reader such as `head` may stop listening before the result ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? undefined : EXIT.failed),
);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.failed;
  else
    fail(
      error instanceof Refusal
        ? error.message
        : `Something went wrong inside Seder. ${error instanceof Error ? error.stack : String(error)}`,
    );
});
