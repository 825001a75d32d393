import { Command, Option } from 'commander';
import { PAIR_KINDS } from '../core/english/word-order/extraction';
import { readLanguage } from '../core/exercise/language-tag';
import { Refusal } from '../core/refusal';
import { counted } from '../core/text/phrases';
import type { Messages } from '../formats/responses/submission';
import { commonMistakes, mineClass, type CommonMistake, type SortedPair } from '../service/teacher/mine';
import { minedKey } from '../service/teacher/mined-key';
import { fail, formatFor, forTerminal, inputAt, service, tell, writeResult } from './io';

const FORMATS = ['text', 'json', 'key'] as const;

interface Options {
  format?: (typeof FORMATS)[number];
  top: number;
  language?: string;
  encoding?: string;
  out?: string;
}

const EXAMPLES_A_MISTAKE = 2;

/** How the text and the JSON of this command start. It replaces no other file. */
const EARLIER_RESULT = /^(?:[\d,]+ corrected sentence|\{"counts":)/;

export const mine = new Command('mine')
  .description('sort corrected sentences by word-order error, and list the commonest mistakes')
  .argument('<inputs...>', 'M2 files, or tables with the columns “answer” and “correction”')
  .addOption(
    new Option('--format <format>', 'key makes scrambled exercises; by default as --out ends, or text').choices(
      FORMATS,
    ),
  )
  .option('--top <number>', 'how many kinds of mistake to list', readCount, 10)
  .option('--language <tag>', 'the language of the key; English and Hebrew are recognised', readLanguage)
  .option('--encoding <name>', 'read files in a legacy encoding, such as windows-1255')
  .option('--out <file>', 'write the result to a file')
  .action(async (paths: string[], options: Options) => {
    const { top, language, encoding, out } = options;
    const format = options.format ?? formatFor(out, FORMATS);
    const messages: Messages = { notes: [], failures: [] };
    const pairs = await mineClass(service, [...new Set(paths)].map(inputAt), messages, encoding);
    messages.notes.forEach(tell);
    messages.failures.forEach(fail);
    if (pairs.length === 0) throw new Refusal('There is nothing to mine.');

    const write = format === 'json' ? toJson : toText;
    const { text, notes } =
      format === 'key'
        ? minedKey(pairs, top, language)
        : { text: write(pairs, commonMistakes(pairs).slice(0, top)), notes: [] };
    await writeResult(text, out, paths, EARLIER_RESULT);
    notes.forEach(tell);
  });

function readCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Refusal('--top takes a whole number from 1 up.');
  return Number(text);
}

const countsOf = (pairs: readonly SortedPair[]) =>
  PAIR_KINDS.map((kind) => [kind, pairs.filter((pair) => pair.kind === kind).length] as const);

function toJson(pairs: readonly SortedPair[], mistakes: readonly CommonMistake[]): string {
  const common = mistakes.map(({ name, pairs: { length } }) => ({ name, count: length }));
  return `${JSON.stringify({ counts: Object.fromEntries(countsOf(pairs)), mistakes: common, pairs })}\n`;
}

function toText(pairs: readonly SortedPair[], mistakes: readonly CommonMistake[]): string {
  const counts = [
    counted(pairs.length, 'corrected sentence'),
    ...countsOf(pairs).map(([kind, count]) => `  ${kind}: ${count}`),
  ];
  const sections = mistakes.map(({ name, pairs: group }) => [
    `${name}: ${counted(group.length, 'sentence')}`,
    ...group.slice(0, EXAMPLES_A_MISTAKE).flatMap(({ original, corrected }) => [`  - ${original}`, `  + ${corrected}`]),
  ]);
  return forTerminal(`${[counts, ...sections].map((lines) => lines.join('\n')).join('\n\n')}\n`);
}
