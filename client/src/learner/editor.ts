import { commands, Disposable, TextDocumentSaveReason, workspace, type TextDocument, type Webview } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import type { Form } from '../../../server/src/core/exercise/form';
import { ClientCommands } from '../../../server/src/protocol';
import { FeedbackRequest, HoldNotification, RestNotification, WordRequest } from '../../../server/src/protocol/learner';
import { SHOW_PROGRESS } from '../level-status';
import { DocumentEdits } from './document-edits';
import { byField } from './field-feedback';
import type { FromEditor, ToEditor } from './messages';
import type { LatestProgress } from './progress';

export const SHOW_TEXT = 'seder.showText';

/** Joins one page to its document and to the server. Typing depends on the document alone. */
export class Editor implements Disposable {
  private readonly edits: DocumentEdits;
  private readonly listeners: Disposable[];
  private read?: { version: number; form: Form };

  constructor(
    private readonly document: TextDocument,
    private readonly webview: Webview,
    private readonly formOf: (text: string) => Form,
    private readonly client: BaseLanguageClient,
    latest: LatestProgress,
  ) {
    this.edits = new DocumentEdits(document, () => this.form);
    this.listeners = [
      webview.onDidReceiveMessage((message: FromEditor) => this.receive(message)),
      workspace.onDidChangeTextDocument((event) => {
        if (event.document === document) this.sendForm();
      }),
      workspace.onWillSaveTextDocument((event) => {
        // A save can overtake the last letters typed before it.
        if (event.document === document && event.reason === TextDocumentSaveReason.Manual && this.edits.busy)
          void this.edits.settled.then(() => document.save());
      }),
      latest.onDidCheck((uri) => {
        if (uri.toString() === document.uri.toString()) void this.sendFeedback();
      }),
    ];
  }

  dispose(): void {
    Disposable.from(...this.listeners).dispose();
  }

  private get form(): Form {
    const { version } = this.document;
    if (this.read?.version !== version) this.read = { version, form: this.formOf(this.document.getText()) };
    return this.read.form;
  }

  private async receive(message: FromEditor): Promise<unknown> {
    const { client, edits } = this;
    const textDocument = { uri: this.document.uri.toString() };
    if (message.type === 'edit') {
      await edits.add(message);
      this.sendForm();
      return message.hold && client.sendNotification(HoldNotification, { textDocument });
    }
    await edits.settled;
    switch (message.type) {
      case 'ready':
        edits.acknowledged = 0;
        this.sendForm();
        return this.sendFeedback();
      case 'rest':
        return client.sendNotification(RestNotification, { textDocument, handIn: message.handIn });
      case 'word': {
        const offset = this.form.fields.get(message.field)?.inDocument(message.offset);
        const blocks = offset === undefined ? null : await client.sendRequest(WordRequest, { textDocument, offset });
        return this.post({ type: 'word', number: message.number, blocks });
      }
      case 'dismiss': {
        const command = Object.values(ClientCommands).find((each) => each === message.command);
        return command && commands.executeCommand(command, message.argument);
      }
      case 'showText':
        return commands.executeCommand(SHOW_TEXT);
      case 'showProgress':
        return commands.executeCommand(SHOW_PROGRESS, this.document.uri);
    }
  }

  private sendForm(): void {
    if (this.edits.busy) return;
    const { sheet, fields } = this.form;
    const texts = Object.fromEntries(Array.from(fields, ([id, { text }]) => [id, text]));
    void this.post({ type: 'form', sheet, texts, acknowledged: this.edits.acknowledged });
  }

  /** Feedback on an older version is dropped, since more is on its way. */
  private async sendFeedback(): Promise<void> {
    const { document } = this;
    const feedback = await this.client.sendRequest(FeedbackRequest, { textDocument: { uri: document.uri.toString() } });
    if (feedback?.version === document.version) await this.post(byField(feedback, this.form, document));
  }

  private post(message: ToEditor): Thenable<boolean> {
    return this.webview.postMessage(message);
  }
}
