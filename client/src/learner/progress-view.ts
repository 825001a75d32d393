import { commands, ViewColumn, window, type Disposable, type Uri, type WebviewPanel } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { StartAgainNotification } from '../../../server/src/protocol/learner';
import { activeUri, SHOW_PROGRESS } from '../level-status';
import { showPage } from '../webview-page';
import type { FromProgress, ToProgress } from './messages';
import type { LatestProgress } from './progress';

/** The panel that a click on the status bar opens. It follows its document as that changes. */
export function offerProgress(client: BaseLanguageClient, latest: LatestProgress, extensionUri: Uri): Disposable[] {
  let panel: WebviewPanel | undefined;
  let shown: Uri | undefined;

  const update = () => {
    const progress = latest.of(shown);
    const name = shown?.path.split('/').at(-1) ?? '';
    if (progress) void panel?.webview.postMessage({ name, progress } satisfies ToProgress);
  };

  const startAgain = async (uri: Uri) => {
    const detail = 'Your answers stay as they are, and count as first attempts from now on.';
    if (await window.showWarningMessage('Forget your first attempts?', { modal: true, detail }, 'Forget'))
      await client.sendNotification(StartAgainNotification, { textDocument: { uri: uri.toString() } });
  };

  const create = () => {
    const created = window.createWebviewPanel('seder.progress', 'Progress', ViewColumn.Beside);
    created.onDidDispose(() => (panel = undefined));
    created.webview.onDidReceiveMessage((message: FromProgress) => {
      if (message === 'ready') update();
      else if (shown) void startAgain(shown);
    });
    showPage(created.webview, extensionUri, 'progress');
    return created;
  };

  return [
    latest.onDidCheck((uri) => {
      if (uri.toString() === shown?.toString()) update();
    }),
    commands.registerCommand(SHOW_PROGRESS, (uri: Uri | undefined = activeUri()) => {
      if (!latest.of(uri)) {
        void window.showInformationMessage('Open a worksheet or a text first, and Seder shows your progress in it.');
        return;
      }
      shown = uri;
      panel?.reveal();
      panel ??= create();
      update();
    }),
  ];
}
