import { readFileSync, realpathSync, statSync } from 'node:fs';
import { URI } from 'vscode-uri';
import { Recent } from '../core/caching';
import { LIMITS, tooLarge } from '../core/limits';
import { Refusal } from '../core/refusal';
import { decodeText } from '../formats/text-file';
import type { LinkedKind } from '../service/host';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  EISDIR: 'It is a folder.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied, or another program has the file open.',
  EBUSY: 'Another program has the file open. Close it there first.',
  ENOSPC: 'The disk is full.',
};

/** Runs file-system calls, and turns their failures into plain refusals. */
export function onDisk<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new Refusal(CAUSES[String(error.code)] ?? error.message);
  }
}

export const readBytes = (path: string): Uint8Array =>
  onDisk(() => {
    if (statSync(path).size > LIMITS.fileBytes) throw tooLarge('The file', LIMITS.fileBytes, 'byte');
    return readFileSync(path);
  });

/** A key is read on every keystroke, so that no change is missed, but decoded only when it has changed. */
const lastRead = new Recent<{ bytes: Uint8Array; text: string }>(8);

/** Reads a key or model. A symbolic link to any other kind of file, or a pipe or device of that name, is refused. */
export function readLinkedFile(uri: string, kind: LinkedKind): string {
  const path = onDisk(() => realpathSync.native(URI.parse(uri).fsPath));
  if (!path.toLowerCase().endsWith(kind) || !onDisk(() => statSync(path).isFile()))
    throw new Refusal(`It is not a ${kind} file.`);
  const bytes = readBytes(path);
  const last = lastRead.get(path, () => ({ bytes: new Uint8Array(), text: '' }));
  if (Buffer.compare(last.bytes, bytes) !== 0) Object.assign(last, { text: decodeText(bytes), bytes });
  return last.text;
}
