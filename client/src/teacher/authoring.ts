import { commands, env, SnippetString, Uri, window, workspace, WorkspaceEdit } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import {
  AcceptRequest,
  ExportRequest,
  HandoutRequest,
  ImportRequest,
  KeyFromSentencesRequest,
} from '../../../server/src/protocol/teacher';
import { answered, beside, chooseKey, contentOf, nameOf, relativePath, save } from './files';
import { tell } from './messages';

const FIRST_EXERCISE = [
  'title: ${1:Lesson 1}',
  'language: ${2|he,en,he-Latn|}',
  '',
  '// Each exercise has a name, a prompt, and one or more correct answers, best first.',
  '// [a/b] lists alternatives. A “try:” line shows what a sample answer would earn.',
  '# ${3:first}',
  'prompt: $4',
  '= $0',
].join('\n');

async function newKeyFile(client: BaseLanguageClient, text: string, given: unknown, suggested?: Uri) {
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  const defaultUri = suggested ?? (folder && Uri.joinPath(folder, 'lesson.sederkey'));
  const uri =
    given instanceof Uri
      ? given
      : answered(
          await window.showSaveDialog({
            title: 'Save the new key',
            defaultUri,
            filters: { 'Seder key': ['sederkey'] },
          }),
        );
  await save(client, uri, text);
  return window.showTextDocument(uri);
}

export async function newKey(client: BaseLanguageClient, target?: unknown): Promise<void> {
  await (await newKeyFile(client, '', target)).insertSnippet(new SnippetString(FIRST_EXERCISE));
}

/** Takes the selected sentences, or else those on the clipboard. */
export async function keyFromSentences(client: BaseLanguageClient, target?: unknown): Promise<void> {
  const editor = window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection) ?? '';
  await newKeyFile(
    client,
    await client.sendRequest(KeyFromSentencesRequest, { text: selected || (await env.clipboard.readText()) }),
    target,
  );
}

/** Adds a correct answer. The key is saved, unless it has other changes that the teacher has not saved. */
export async function accept(client: BaseLanguageClient, key: Uri, exercise: string, answer: string): Promise<void> {
  const document = await workspace.openTextDocument(key);
  const wasSaved = !document.isDirty;
  const change = await client.sendRequest(AcceptRequest, { key: key.toString(), exercise, answer });
  const edit = new WorkspaceEdit();
  edit.set(key, [client.protocol2CodeConverter.asTextEdit(change)]);
  if (!(await workspace.applyEdit(edit))) throw new Error(`${nameOf(key)} cannot be changed.`);
  if (wasSaved) await document.save();
}

const HANDOUTS = [
  {
    label: 'Practice worksheet',
    detail: 'Gives feedback as learners type. It needs the key beside it, so learners can read the answers.',
    ending: '.seder',
  },
  { label: 'Exam worksheet', detail: 'Gives no feedback, and holds nothing of the answers.', ending: '-exam.seder' },
  { label: 'Page to print', detail: 'The prompts and word banks, with lines to write on.', ending: '.html' },
] as const;

/** `target` saves asking: its name ends as one of the handouts' does. */
export async function handOut(client: BaseLanguageClient, given?: unknown, target?: unknown): Promise<void> {
  const key = await chooseKey(given);
  const named = target instanceof Uri ? target : undefined;
  const { ending } = answered(
    named
      ? HANDOUTS.findLast((each) => named.path.endsWith(each.ending))
      : await window.showQuickPick(HANDOUTS, { title: 'Hand out' }),
  );
  const uri = named ?? answered(await window.showSaveDialog({ defaultUri: beside(key, ending) }));
  const printable = ending === '.html';
  const { text, notes } = await client.sendRequest(HandoutRequest, {
    key: key.toString(),
    keyPath: ending === '.seder' ? relativePath(uri, key) : undefined,
    printable,
  });
  await save(client, uri, text, [key.toString()]);
  if (printable) tell(`Saved ${nameOf(uri)}. Open it in a browser to print it.`);
  else await commands.executeCommand('vscode.open', uri);
  for (const note of notes) tell(note, 'warning');
}

export async function importQuestions(client: BaseLanguageClient, given?: unknown): Promise<void> {
  const source =
    given instanceof Uri
      ? given
      : answered(await window.showOpenDialog({ filters: { 'Moodle XML or GIFT': ['xml', 'gift', 'txt'] } }))[0];
  const { text, notes } = await client.sendRequest(ImportRequest, { content: (await contentOf(source)) ?? '' });
  await newKeyFile(client, text, undefined, beside(source, '.sederkey'));
  if (notes.length > 0) tell('Some things could not be imported. They are listed at the end of the key.', 'warning');
}

export async function exportKey(client: BaseLanguageClient, given?: unknown): Promise<void> {
  const key = await chooseKey(given);
  const { format } = answered(
    await window.showQuickPick(
      [
        { label: 'Moodle XML', format: 'xml' },
        { label: 'GIFT', format: 'gift' },
      ] as const,
      { title: 'Export as' },
    ),
  );
  const { text, notes } = await client.sendRequest(ExportRequest, { key: key.toString(), format });
  await save(client, answered(await window.showSaveDialog({ defaultUri: beside(key, `.${format}`) })), text, [
    key.toString(),
  ]);
  if (notes.length > 0)
    await window.showTextDocument(
      await workspace.openTextDocument({ language: 'log', content: ['Not exported:', ...notes].join('\n') }),
    );
}
