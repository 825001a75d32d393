import { Disposable, ViewColumn, window, workspace, type TextEditor, type Uri, type WebviewPanel } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import {
  PreviewRequest,
  type PageAction,
  type Preview,
  type PreviewParams,
} from '../../../server/src/protocol/teacher';
import { showPage } from '../webview-page';
import { accept } from './authoring';
import { nameOf } from './files';
import { reporting } from './messages';

type Message =
  { type: 'ready' } | { type: 'ask'; exercise: string; answer?: string } | Extract<PageAction, { type: 'accept' }>;

/** The scoring preview beside a key. It follows the cursor, and every edit to the key. */
export class PreviewPanel {
  /** What the panel shows. */
  shown?: Preview;
  readonly panel: WebviewPanel;
  private asked: Omit<PreviewParams, 'key'> = {};

  constructor(
    private readonly client: BaseLanguageClient,
    extension: Uri,
    readonly key: Uri,
  ) {
    this.panel = window.createWebviewPanel('seder.preview', `Scoring: ${nameOf(key)}`, {
      viewColumn: ViewColumn.Beside,
      preserveFocus: true,
    });
    const isKey = ({ uri }: { uri: Uri }) => uri.toString() === key.toString();
    const cursorIn = (editor?: TextEditor) => editor?.document.offsetAt(editor.selection.active);
    this.asked = { offset: cursorIn(window.visibleTextEditors.find(({ document }) => isKey(document))) };
    const listeners = Disposable.from(
      this.panel.webview.onDidReceiveMessage((message: Message) => this.receive(message)),
      workspace.onDidChangeTextDocument(({ document }) => isKey(document) && this.refresh(this.asked)),
      // A selection that no one made is only the text moving under the cursor.
      window.onDidChangeTextEditorSelection(
        ({ textEditor, kind }) =>
          kind && isKey(textEditor.document) && this.refresh({ ...this.asked, offset: cursorIn(textEditor) }),
      ),
    );
    this.panel.onDidDispose(() => {
      listeners.dispose();
      this.asked = {};
    });
    showPage(this.panel.webview, extension, 'preview');
  }

  receive(message: Message): Promise<void> {
    if (message.type === 'accept')
      return reporting(() => accept(this.client, this.key, message.exercise, message.answer));
    return message.type === 'ask'
      ? this.refresh({ exercise: message.exercise, answer: message.answer }, message.answer !== undefined)
      : this.refresh(this.asked);
  }

  private refresh(asked: Omit<PreviewParams, 'key'>, echo = false): Promise<void> {
    const question = (this.asked = { ...asked });
    return reporting(async () => {
      const preview = await this.client.sendRequest(PreviewRequest, { ...question, key: this.key.toString() });
      if (this.asked !== question) return;
      this.shown = preview;
      this.asked = { exercise: preview.exercise, answer: preview.answer };
      void this.panel.webview.postMessage({ ...preview, echo });
    });
  }
}
