// The files that the teacher's commands read and write.
import { toBase64 } from '@exodus/bytes/base64.js';
import { CancellationError, FileSystemError, FileType, Uri, window, workspace } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { ReplaceableRequest, type ClassParams } from '../../../server/src/protocol/teacher';

/** Stops a command quietly if the teacher dismissed its question. */
export function answered<T>(value: T | undefined): T {
  if (value === undefined) throw new CancellationError();
  return value;
}

export const nameOf = ({ path }: Uri): string => path.slice(path.lastIndexOf('/') + 1);

/** A file beside `uri`, with `ending` in place of its extension. A folder such as “7.1” has none. */
export const beside = (uri: Uri, ending: string): Uri =>
  uri.with({ path: uri.path.replace(/(\.(seder(key)?|[ct]sv|txt|xlsx|xml|gift))?$/i, () => ending) });

/** On Windows, dialogs and editors differ in the case of a drive's letter. */
const partsOf = ({ path }: Uri) => path.replace(/^\/[A-Z]:/, (drive) => drive.toLowerCase()).split('/');

export function relativePath(from: Uri, to: Uri): string {
  if (from.scheme !== to.scheme || from.authority !== to.authority)
    throw new Error(`${nameOf(from)} could not find ${nameOf(to)} from there. Save the two on one computer or share.`);
  const [folders, parts] = [partsOf(from).slice(0, -1), partsOf(to)];
  const differs = folders.findIndex((folder, at) => folder !== parts[at]);
  const shared = differs < 0 ? folders.length : differs;
  return [...folders.slice(shared).map(() => '..'), ...parts.slice(shared)].join('/');
}

/** A file's content, or null if it cannot be read. */
export const contentOf = (uri: Uri): Thenable<string | null> =>
  workspace.fs.readFile(uri).then(
    (bytes) => toBase64(bytes),
    () => null,
  );

/** What a file that is about to be replaced holds, or null if there is none. One that cannot be read is an error. */
export const existingContent = (uri: Uri): Thenable<string | null> =>
  workspace.fs.readFile(uri).then(
    (bytes) => toBase64(bytes),
    (error: unknown) => {
      if (error instanceof FileSystemError && error.code === 'FileNotFound') return null;
      throw error;
    },
  );

const isKey = ({ path }: Uri) => /\.sederkey$/i.test(path);

/** The explorer passes the file that was clicked, and then all that are selected. A key among them is the key. */
export function selection(clicked: unknown, selected: unknown): { key?: Uri; others: Uri[] } {
  const uris = (Array.isArray(selected) ? selected : [clicked]).filter((each) => each instanceof Uri);
  return { key: uris.find(isKey), others: uris.filter((uri) => !isKey(uri)) };
}

/** The key that a command is about: the one it was given, the one in view, or one that the teacher picks. */
export async function chooseKey(given?: unknown): Promise<Uri> {
  if (given instanceof Uri && isKey(given)) return given;
  const inView = [window.activeTextEditor, ...window.visibleTextEditors].find(
    (editor) => editor?.document.languageId === 'sederkey',
  );
  if (inView) return inView.document.uri;
  const keys = await workspace.findFiles('**/*.sederkey', '**/node_modules/**', 200);
  if (keys.length === 0)
    return answered(
      await window.showOpenDialog({ title: 'Choose the key', filters: { 'Seder key': ['sederkey'] } }),
    )[0];
  const items = keys
    .map((uri) => ({ label: workspace.asRelativePath(uri), uri }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return answered(items.length === 1 ? items[0] : await window.showQuickPick(items, { title: 'Choose the key' })).uri;
}

/** Asks for the worksheets or tables of a class. */
export async function chooseClass(near: Uri | undefined): Promise<Uri[]> {
  const kinds = [
    {
      label: 'Tables or worksheets',
      detail: 'CSV, TSV or XLSX, from Seder, Moodle, Google Forms or Microsoft Forms',
      folder: false,
    },
    { label: 'A folder of worksheets', folder: true },
  ];
  const { folder } = answered(await window.showQuickPick(kinds, { title: 'Where are the answers?' }));
  const filters = folder ? undefined : { Answers: ['csv', 'tsv', 'txt', 'xlsx', 'seder'] };
  return answered(
    await window.showOpenDialog({
      defaultUri: near && Uri.joinPath(near, '..'),
      canSelectFolders: folder,
      canSelectFiles: !folder,
      canSelectMany: true,
      filters,
    }),
  );
}

export function gradingSettings(): Pick<ClassParams, 'attempt' | 'encoding'> {
  const settings = workspace.getConfiguration('seder.grading');
  return { attempt: settings.get('attempt'), encoding: settings.get('encoding') };
}

/** Reads files, and the worksheets in folders, as they are saved. The settings say how they are to be understood. */
export async function readClass(uris: readonly Uri[]): Promise<ClassParams> {
  const inputs = [];
  for (const uri of uris) {
    const isFolder = ((await workspace.fs.stat(uri)).type & FileType.Directory) !== 0;
    for (const file of isFolder ? await worksheetsIn(uri) : [uri])
      inputs.push({ name: relativePath(uri, file), uri: file.toString(), content: await contentOf(file) });
  }
  return { inputs, ...gradingSettings() };
}

async function worksheetsIn(folder: Uri): Promise<Uri[]> {
  const entries = (await workspace.fs.readDirectory(folder))
    .filter(([name]) => !name.startsWith('.'))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const found = [];
  for (const [name, type] of entries) {
    if (type === FileType.Directory) found.push(...(await worksheetsIn(Uri.joinPath(folder, name))));
    else if (/\.seder$/i.test(name)) found.push(Uri.joinPath(folder, name));
  }
  return found;
}

/** Writes a file whole or not at all, and never over one of the `inputs` or anyone's work. */
export async function save(
  client: BaseLanguageClient,
  target: Uri,
  content: string | Uint8Array,
  inputs: readonly string[] = [],
): Promise<void> {
  if (inputs.some((input) => input.toLowerCase() === target.toString().toLowerCase()))
    throw new Error(`${nameOf(target)} is one of the inputs. Choose another name.`);
  if (workspace.textDocuments.some(({ uri, isDirty }) => isDirty && uri.toString() === target.toString()))
    throw new Error(`${nameOf(target)} has unsaved changes. Choose another name.`);
  const existing = await existingContent(target);
  if (existing !== null) await client.sendRequest(ReplaceableRequest, { name: target.path, content: existing });
  const draft = Uri.joinPath(target, '..', `.${nameOf(target)}.${Date.now()}.tmp`);
  await workspace.fs.writeFile(draft, typeof content === 'string' ? new TextEncoder().encode(content) : content);
  try {
    await workspace.fs.rename(draft, target, { overwrite: true });
  } catch (error) {
    await workspace.fs.delete(draft);
    throw error;
  }
}
