import { workspace, type Disposable, type Memento } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import {
  LoadAttemptsRequest,
  SaveAttemptsNotification,
  type SavedAttempts,
} from '../../../server/src/protocol/learner';

const keyOf = (uri: string) => `attempts ${uri}`;

/** Keeps each worksheet's first attempts in the extension's own storage, which is not synced to other machines. */
export const keepAttempts = (client: BaseLanguageClient, state: Memento): Disposable[] => [
  client.onRequest(LoadAttemptsRequest, ({ uri }) => state.get<SavedAttempts>(keyOf(uri), [])),
  client.onNotification(SaveAttemptsNotification, ({ uri, attempts }) => {
    void state.update(keyOf(uri), attempts.length > 0 ? attempts : undefined);
  }),
  workspace.onWillRenameFiles((event) => {
    for (const { oldUri, newUri } of event.files) {
      const attempts = state.get(keyOf(oldUri.toString()));
      if (attempts) event.waitUntil(state.update(keyOf(newUri.toString()), attempts));
    }
  }),
];
