// What the commands that take a class have in common.
import { Option, type Command } from 'commander';
import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Refusal } from '../core/refusal';
import { onDisk } from '../node/files';
import { ATTEMPT_CHOICES, type AttemptChoice } from '../service/class/attempts';
import { readClass, type Class } from '../service/class/read';
import { kindOf } from '../service/service';
import { about, fail, inputAt, readKey, service, tell } from './io';

export interface ClassFlags {
  key?: string;
  language?: string;
  levels?: string;
  encoding?: string;
  map?: string[];
  attempt: AttemptChoice;
}

export const takingClass = (command: Command): Command =>
  command
    .argument('<inputs...>', 'worksheets, folders of them, and responses tables (CSV, TSV or XLSX)')
    .option('--key <key>', 'the teacher’s key')
    .option('--language <tag>', 'the language, where there is no key')
    .option('--levels <levels>', 'the levels, lowest first, where there is no key: A1,A2,B1')
    .option('--encoding <name>', 'read files in a legacy encoding, such as windows-1255')
    .option(
      '--map <column=target>',
      'read a column as an exercise, as “learner” and the like, or as “-” to leave it out',
      (pair, earlier?: string[]) => [...(earlier ?? []), pair],
    )
    .addOption(
      new Option('--attempt <which>', 'which finished attempt at a quiz counts')
        .choices(ATTEMPT_CHOICES)
        .default('last'),
    );

/** Reads a class and tells what there is to know. `files` are all that was read, which no result may replace. */
export async function classFrom(paths: readonly string[], flags: ClassFlags): Promise<Class & { files: string[] }> {
  const files = [...new Set((await Promise.all(paths.map((path) => about(path, () => filesAt(path))))).flat())];
  const inputs = files.map(inputAt);
  const key = flags.key === undefined ? undefined : await readKey(flags.key);
  if (key && (flags.language ?? flags.levels))
    tell('The key’s own language and levels count, not --language or --levels.');
  const read = await readClass(service, inputs, {
    ...flags,
    key,
    columns: Object.fromEntries((flags.map ?? []).map(readPair)),
  });
  read.notes.forEach(tell);
  read.failures.forEach(fail);
  return { ...read, files: flags.key === undefined ? files : [...files, flags.key] };
}

function filesAt(path: string): string[] {
  if (!onDisk(() => statSync(path).isDirectory())) return [path];
  const names = onDisk(() => readdirSync(path, { recursive: true, encoding: 'utf8' }));
  // What is hidden is the lock files and histories of editors, and the resource forks of macOS.
  const worksheets = names
    .filter((name) => kindOf(name) === 'seder' && !name.split(sep).some((part) => part.startsWith('.')))
    .sort();
  if (worksheets.length === 0) throw new Refusal('This folder has no worksheets (.seder files).');
  return worksheets.map((name) => join(path, name));
}

function readPair(pair: string): [string, string] {
  const at = pair.lastIndexOf('=');
  if (at < 1)
    throw new Refusal(`Write --map as the column’s heading, “=” and the exercise: --map "Question one=hungry".`);
  return [pair.slice(0, at), pair.slice(at + 1)];
}
