import { Command, Option } from 'commander';
import { PAIR_KINDS } from '../core/english/word-order/extraction';
import { readLanguage } from '../core/exercise/language-tag';
import { Refusal } from '../core/refusal';
import { counted } from '../core/text/phrases';
import { readCorrections } from '../formats/corpora/corrections';
import { readBytes } from '../node/files';
import {
  commonMistakes,
  languageOfPairs,
  sortCorrections,
  toKey,
  type CommonMistake,
  type SortedPair,
} from '../service/teacher/mine';
import { about, forTerminal, service, writeResult } from './io';

interface Options {
  format?: 'text' | 'json' | 'key';
  top: number;
  language?: string;
  encoding?: string;
  out?: string;
}

const EXAMPLES_A_MISTAKE = 2;

export const mine = new Command('mine')
  .description('sort corrected sentences by word-order error, and list the commonest mistakes')
  .argument('<inputs...>', 'M2 files, or tables with the columns “answer” and “correction”')
  .addOption(
    new Option('--format <format>', 'key makes scrambled exercises; by default as --out ends, or text').choices([
      'text',
      'json',
      'key',
    ]),
  )
  .option('--top <number>', 'how many kinds of mistake to list', readCount, 10)
  .option('--language <tag>', 'by default English or Hebrew, by the script', readLanguage)
  .option('--encoding <name>', 'read files in a legacy encoding, such as windows-1255')
  .option('--out <file>', 'write the result to a file')
  .action(async (inputs: string[], { format, top, language, encoding, out }: Options) => {
    const pairs: SortedPair[] = [];
    for (const input of inputs) {
      await about(input, async () => {
        const corrections = await readCorrections(input, readBytes(input), encoding);
        const isEnglish = (language ?? languageOfPairs(corrections)) === 'en';
        const analyser = isEnglish ? await service.languages.englishAnalyser() : undefined;
        const found = sortCorrections(corrections, analyser);
        if (found.length === 0) throw new Refusal(nothingToMine(corrections.length));
        for (const pair of found) pairs.push(pair);
      });
    }
    const mistakes = commonMistakes(pairs).slice(0, top);
    const writers = {
      text: () => toText(pairs, mistakes),
      json: () => toJson(pairs, mistakes),
      key: () => toKey(mistakes, language ?? languageOfPairs(pairs)),
    };
    await writeResult(writers[format ?? formatOf(out)](), out, inputs);
  });

const nothingToMine = (answers: number): string =>
  answers === 0
    ? 'There is nothing to mine: this file has no answer with a correction.'
    : 'There is nothing to mine: no sentence in this file differs from its correction.';

function readCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Refusal('--top takes a whole number from 1 up.');
  return Number(text);
}

const formatOf = (out = '') => (/\.sederkey$/i.test(out) ? 'key' : /\.json$/i.test(out) ? 'json' : 'text');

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
