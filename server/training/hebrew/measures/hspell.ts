import { spawnSync } from 'node:child_process';
import { isoBytes } from '../lexicon/lexeme';
import type { Alarm, Checker } from './checks';

const LARGEST_OUTPUT = 2 ** 28;

export const hasHspell = (): boolean => !spawnSync('hspell', ['-v']).error;

/** Runs hspell in its ispell mode, which answers each line with a line for each word and then a blank one. */
export const hspell: Checker = (texts) => {
  const input = isoBytes(texts.map((text) => `^${text.replace(/[^א-ת -~]/g, ' ')}\n`).join(''));
  const { stdout } = spawnSync('hspell', ['-a'], { input, maxBuffer: LARGEST_OUTPUT });
  const answers: Alarm[][] = [[]];
  for (const line of new TextDecoder('iso-8859-8').decode(stdout).split('\n').slice(1)) {
    if (!line) answers.push([]);
    const [, word = '', column = '', suggestion = ''] = /^[&#] (\S+)(?: \d+)? (\d+)(?:: ([^,]+))?/.exec(line) ?? [];
    const span = { start: Number(column) - 1, end: Number(column) - 1 + word.length };
    if (word)
      answers[answers.length - 1].push({ ...span, ...(suggestion && { fix: [{ ...span, text: suggestion }] }) });
  }
  return answers.slice(0, texts.length);
};
