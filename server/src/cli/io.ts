import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { URI } from 'vscode-uri';
import writeFileAtomic from 'write-file-atomic';
import { asRefusal, attempt, Refusal } from '../core/refusal';
import { allOf } from '../core/text/phrases';
import { decodeText } from '../formats/text-file';
import { onDisk, readBytes } from '../node/files';
import { nodeFiles } from '../node/host';
import type { Input } from '../service/class/read';
import type { OpenKey } from '../service/keys';
import { demandEarlierResult, demandReplaceable } from '../service/teacher/overwriting';
import { Service } from '../service/service';

export const EXIT = { found: 1, failed: 2 } as const;

/** Terminals show direction marks as boxes, and take control characters as commands. */
export const forTerminal = (text: string): string => text.replace(/\p{Cf}/gu, '').replace(/[^\P{Cc}\n]/gu, ' ');

/** Messages go to standard error, which leaves standard output to results. */
export function tell(message: string): void {
  process.stderr.write(`seder: ${forTerminal(message)}\n`);
}

/** Reports a part of the job that could not be done, and lets the rest go on. */
export function fail(message: string): void {
  tell(message);
  process.exitCode = EXIT.failed;
}

export const service = new Service({ ...nodeFiles, warn: fail });

export const uriOf = (path: string): string => URI.file(resolve(path)).toString();

export const inputAt = (path: string): Input => ({ name: path, uri: uriOf(path), bytes: () => readBytes(path) });

/** Runs `work`, and puts the file's name in front of its refusal. */
export async function about<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Refusal(`${path}: ${asRefusal(error).message}`);
  }
}

export const readText = (path: string, encoding?: string): Promise<string> =>
  about(path, () => decodeText(readBytes(path), encoding));

export const readKey = async (path: string): Promise<OpenKey> => service.keys.open(uriOf(path), await readText(path));

/** The endings that promise a format, and its name where that differs. */
const FORMAT_ENDING = /\.(json|[ct]sv|xlsx?|ods|html?|xml|gift|docx?|odt|pdf|m2|seder(?:key|model)?)$/;
const FORMAT_NAMES: Partial<Record<string, string>> = { htm: 'html', seder: 'worksheet', sederkey: 'key' };

/** The format that the name of `out` asks for, or else the first. One that the command does not write is refused. */
export function formatFor<Format extends string>(out: string | undefined, formats: readonly Format[]): Format {
  const ending = FORMAT_ENDING.exec(out?.toLowerCase() ?? '')?.[1];
  const format = ending ? formats.find((each) => each === (FORMAT_NAMES[ending] ?? ending)) : formats[0];
  if (format) return format;
  throw new Refusal(
    `${out}: This command writes no .${ending} file. Choose another name. Its formats are ${allOf(formats)}.`,
  );
}

/**
 * Writes a result to standard output, or to `out`: whole or not at all, and never over an input or anyone's work.
 * Given how an `earlier` result starts, it replaces nothing else.
 */
export async function writeResult(
  result: string | Uint8Array,
  out: string | undefined,
  inputs: readonly string[],
  earlier?: RegExp,
): Promise<void> {
  if (out === undefined) {
    process.stdout.write(result);
    return;
  }
  await about(out, async () => {
    const bytes =
      typeof result === 'string' ? Buffer.from(result) : Buffer.from(result.buffer, result.byteOffset, result.length);
    // A pipe or a device is written to, not replaced.
    const isSpecial = existsSync(out) && !statSync(out).isFile();
    if (existsSync(out) && !isSpecial) {
      const real = (path: string) => attempt(() => onDisk(() => realpathSync.native(path)));
      const target = real(out);
      if (inputs.some((input) => real(input) === target))
        throw new Refusal('This is one of the inputs. Choose another name.');
      const existing = readBytes(out);
      demandReplaceable(out, existing);
      await demandEarlierResult(out, existing, earlier);
    }
    onDisk(() => (isSpecial ? writeFileSync(out, bytes) : writeFileAtomic.sync(out, bytes)));
  });
}
