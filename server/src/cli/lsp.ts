import { Command } from 'commander';

export const lsp = new Command('lsp')
  .description('run the language server, for any editor')
  .requiredOption('--stdio', 'talk over standard input and output')
  .option('--clientProcessId <pid>', 'stop when this process does')
  .action(async () => {
    await import('../lsp/node');
  });
