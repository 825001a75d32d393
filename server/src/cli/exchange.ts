import { Command, Option } from 'commander';
import {
  EXCHANGE_FORMATS,
  exportKey,
  importQuestions,
  type Exchanged,
  type ExchangeFormat,
} from '../service/teacher/exchange';
import { about, formatFor, readKey, readText, tell, writeResult } from './io';

async function deliver({ text, losses }: Exchanged, out: string | undefined, input: string): Promise<void> {
  await writeResult(text, out, [input]);
  for (const loss of losses) tell(`Not carried over: ${loss}`);
}

export const importCommand = new Command('import')
  .description('make a key from Moodle XML or GIFT')
  .argument('<file>', 'ordering, short-answer and essay questions')
  .option('--language <tag>', 'the language of the answers (default: he for Hebrew letters, else en)')
  .option('--encoding <name>', 'read a file in a legacy encoding, such as windows-1255')
  .option('--out <file>', 'write the key to a file')
  .action(async (path: string, { language, encoding, out }: { language?: string; encoding?: string; out?: string }) => {
    const source = await readText(path, encoding);
    await deliver(await about(path, () => importQuestions(source, language)), out, path);
  });

export const exportCommand = new Command('export')
  .description('write a key as Moodle XML or GIFT')
  .argument('<key>', 'a .sederkey file')
  .addOption(new Option('--format <format>', 'default: by the name of --out, else xml').choices(EXCHANGE_FORMATS))
  .option('--out <file>', 'write the questions to a file')
  .action(async (path: string, { format, out }: { format?: ExchangeFormat; out?: string }) => {
    const key = await readKey(path);
    const chosen = format ?? (/\.txt$/i.test(out ?? '') ? 'gift' : formatFor(out, EXCHANGE_FORMATS));
    await deliver(await about(path, () => exportKey(key, chosen)), out, path);
  });
