import { Disposable, EventEmitter, Uri, workspace } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { ProgressNotification, type Progress } from '../../../server/src/protocol/learner';

/** The server's latest word on each open document. */
export class LatestProgress implements Disposable {
  private readonly latest = new Map<string, Progress>();
  private readonly checked = new EventEmitter<Uri>();
  private readonly listeners: Disposable[];
  readonly onDidCheck = this.checked.event;

  constructor(client: BaseLanguageClient) {
    this.listeners = [
      client.onNotification(ProgressNotification, ({ uri, progress }) => {
        this.latest.set(uri, progress);
        this.checked.fire(Uri.parse(uri));
      }),
      workspace.onDidCloseTextDocument(({ uri }) => this.latest.delete(uri.toString())),
    ];
  }

  of(uri: Uri | undefined): Progress | undefined {
    return uri && this.latest.get(uri.toString());
  }

  dispose(): void {
    Disposable.from(this.checked, ...this.listeners).dispose();
  }
}
