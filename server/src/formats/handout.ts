import type { Key } from '../core/exercise/key';
import { UNKNOWN_LANGUAGE } from '../core/exercise/language-tag';

/** What a learner may see of an exercise. */
export interface Task {
  readonly name: string;
  readonly prompt: string;
  readonly words: readonly string[];
  readonly long: boolean;
}

export interface Handout extends Pick<Key, 'title' | 'language'> {
  /** The path from the worksheet to its key. An exam has none. */
  readonly keyPath?: string;
  readonly tasks: readonly Task[];
}

const field = (name: string, value: string) => (value ? [`${name}: ${value}`] : []);

export function writeWorksheet({ keyPath, title, language, tasks }: Handout): string {
  const header = [
    keyPath === undefined ? 'mode: exam' : `key: ${keyPath}`,
    ...field('title', title),
    ...field('language', language === UNKNOWN_LANGUAGE ? '' : language),
    'learner: ',
  ];
  const entries = tasks.map(({ name, prompt, words }) => [
    `# ${name}`,
    ...field('prompt', prompt),
    ...field('words', words.join(' ')),
    '> ',
  ]);
  return [header, ...entries].map((lines) => `${lines.join('\n')}\n`).join('\n');
}
