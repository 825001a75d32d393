import * as vscode from 'vscode';

export { eventually } from '../support/eventually';

export const inWorkspace = (path) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, path);

export const seder = () => vscode.extensions.getExtension('seder.seder').activate();

export async function write(path, text) {
  await vscode.workspace.fs.writeFile(inWorkspace(path), new TextEncoder().encode(text));
  return inWorkspace(path);
}

export async function show(uri) {
  return (await vscode.window.showTextDocument(await vscode.workspace.openTextDocument(uri))).document;
}

/** Replaces the first `from` in a document, without saving. */
export async function replace(document, from, to) {
  const at = document.getText().indexOf(from);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(document.positionAt(at), document.positionAt(at + from.length)), to);
  await vscode.workspace.applyEdit(edit);
}

/** The diagnostics of a document, each as its code and its words. */
export const marks = (document) =>
  vscode.languages.getDiagnostics(document.uri).map(({ code, range }) => `${code} ${document.getText(range)}`);
