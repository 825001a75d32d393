import { commands, TabInputCustom, TabInputText, window, workspace, type Disposable, type Tab, type Uri } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { textForm, worksheetForm, type Form } from '../../../server/src/core/exercise/form';
import { isRightToLeft } from '../../../server/src/core/text/bidi';
import { activeUri } from '../level-status';
import { showPage } from '../webview-page';
import { Editor, SHOW_TEXT } from './editor';
import type { LatestProgress } from './progress';

const TEXT = 'default';
const WORKSHEET = 'seder.worksheet';
const RIGHT_TO_LEFT = 'seder.rightToLeft';

/** The editors for worksheets and for free Hebrew, and the commands that switch between them and the text. */
export function offerEditors(client: BaseLanguageClient, latest: LatestProgress, extensionUri: Uri): Disposable[] {
  const provide = (viewType: string, formOf: (text: string) => Form) =>
    window.registerCustomEditorProvider(
      viewType,
      {
        resolveCustomTextEditor(document, panel) {
          const editor = new Editor(document, panel.webview, formOf, client, latest);
          panel.onDidDispose(() => editor.dispose());
          showPage(panel.webview, extensionUri, 'worksheet');
        },
      },
      { webviewOptions: { retainContextWhenHidden: true, enableFindWidget: true } },
    );

  const noteHebrew = () => {
    const document = window.activeTextEditor?.document;
    void commands.executeCommand('setContext', 'seder.hasHebrew', document && isRightToLeft(document.getText()));
  };
  noteHebrew();

  return [
    provide(WORKSHEET, worksheetForm),
    provide(RIGHT_TO_LEFT, textForm),
    commands.registerCommand(SHOW_TEXT, () => switchTo(TEXT)),
    commands.registerCommand('seder.showWorksheet', () => switchTo(WORKSHEET)),
    commands.registerCommand('seder.showRightToLeft', () => switchTo(RIGHT_TO_LEFT)),
    window.onDidChangeActiveTextEditor(noteHebrew),
    workspace.onDidChangeTextDocument(({ contentChanges }) => {
      if (contentChanges.some(({ text }) => isRightToLeft(text))) noteHebrew();
    }),
  ];
}

/** Shows the document in front in another editor. A tab with unsaved changes stays open, as closing it would ask to save. */
async function switchTo(viewType: string): Promise<void> {
  const uri = activeUri();
  const { activeTab, viewColumn } = window.tabGroups.activeTabGroup;
  const left = uri && activeTab && editorOf(uri, activeTab);
  if (!left || left === viewType) return;
  await commands.executeCommand('vscode.openWith', uri, viewType, { viewColumn, preview: false });
  const tab = window.tabGroups.activeTabGroup.tabs.find((each) => editorOf(uri, each) === left);
  if (tab && !tab.isDirty) await window.tabGroups.close(tab);
}

/** The editor in which a tab shows this document, if it does. */
function editorOf(uri: Uri, { input }: Tab): string | undefined {
  if (input instanceof TabInputCustom && input.uri.toString() === uri.toString()) return input.viewType;
  return input instanceof TabInputText && input.uri.toString() === uri.toString() ? TEXT : undefined;
}
