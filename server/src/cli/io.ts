import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { URI } from 'vscode-uri';
import writeFileAtomic from 'write-file-atomic';
import { asRefusal, attempt, Refusal } from '../core/refusal';
import { decodeText } from '../formats/text-file';
import { onDisk, readBytes } from '../node/files';
import { nodeFiles } from '../node/host';
import type { OpenKey } from '../service/keys';
import { demandReplaceable } from '../service/teacher/overwriting';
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

/** Writes a result to standard output, or to `out`: whole or not at all, and never over an input or anyone's work. */
export async function writeResult(
  result: string | Uint8Array,
  out: string | undefined,
  inputs: readonly string[],
): Promise<void> {
  if (out === undefined) {
    process.stdout.write(result);
    return;
  }
  await about(out, () => {
    const bytes =
      typeof result === 'string' ? Buffer.from(result) : Buffer.from(result.buffer, result.byteOffset, result.length);
    // A pipe or a device is written to, not replaced.
    const isSpecial = existsSync(out) && !statSync(out).isFile();
    if (existsSync(out) && !isSpecial) {
      const real = (path: string) => attempt(() => onDisk(() => realpathSync.native(path)));
      const target = real(out);
      if (inputs.some((input) => real(input) === target))
        throw new Refusal('This is one of the inputs. Choose another name.');
      demandReplaceable(out, readBytes(out));
    }
    onDisk(() => (isSpecial ? writeFileSync(out, bytes) : writeFileAtomic.sync(out, bytes)));
  });
}
