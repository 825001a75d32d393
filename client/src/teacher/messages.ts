import { CancellationError, ProgressLocation, window, type CancellationToken } from 'vscode';
import { LSPErrorCodes, ResponseError, type BaseLanguageClient } from 'vscode-languageclient';
import { ClassProgress } from '../../../server/src/protocol/teacher';

const SHOW = {
  information: window.showInformationMessage,
  warning: window.showWarningMessage,
  error: window.showErrorMessage,
};

/** A notification turns `[text](command:…)` into a link, which a name from a learner's file must not become. */
export function tell(message: string, kind: keyof typeof SHOW = 'information'): void {
  void SHOW[kind](message.replaceAll('](', '] ('));
}

/** Runs a command, and shows why if it fails. Cancelling is no failure. */
export async function reporting(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const cancelled =
      error instanceof CancellationError ||
      (error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled);
    if (!cancelled) tell(error instanceof Error ? error.message : String(error), 'error');
  }
}

/** Shows the progress of a long request, with a button to cancel it. `work` gets the name by which the server reports. */
export function withProgress<T>(
  client: BaseLanguageClient,
  title: string,
  work: (progress: string, token: CancellationToken) => Promise<T>,
): Thenable<T> {
  return window.withProgress(
    { title, location: ProgressLocation.Notification, cancellable: true },
    async (bar, token) => {
      const name = crypto.randomUUID();
      let shown = 0;
      const listener = client.onProgress(ClassProgress, name, (share) => {
        bar.report({ increment: (share - shown) * 100 });
        shown = share;
      });
      try {
        return await work(name, token);
      } finally {
        listener.dispose();
      }
    },
  );
}
