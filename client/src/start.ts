import { toBase64 } from '@exodus/bytes/base64.js';
import { commands, Uri, workspace, type ExtensionContext } from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import { ReadFileRequest, type InitializationOptions } from '../../server/src/protocol';
import { Dismissals } from './dismissals';
import { keepAttempts } from './learner/attempts';
import { offerEditors } from './learner/editors';
import { offerExamples } from './learner/examples';
import { LatestProgress } from './learner/progress';
import { offerProgress } from './learner/progress-view';
import { LevelStatus } from './level-status';
import { placementCommands } from './placement';
import { keepRightToLeft } from './right-to-left';
import { Bench } from './teacher/commands';

/** What the extension shows to other extensions, and to its tests. */
export interface Seder {
  readonly status: LevelStatus;
  readonly bench: Bench;
}

const LANGUAGES = ['seder', 'sederkey', 'markdown', 'plaintext'];

/** Starts the language client, however its server is run, and all that rests on it. */
export async function start(
  context: ExtensionContext,
  connect: (options: LanguageClientOptions) => BaseLanguageClient,
): Promise<Seder> {
  const dismissals = new Dismissals(context.globalState);
  const client = connect({
    documentSelector: LANGUAGES.map((language) => ({ language })),
    initializationOptions: { sederClient: true } satisfies InitializationOptions,
    middleware: { workspace: { configuration: ({ items }) => items.map(() => dismissals.withSettings()) } },
  });
  const progress = new LatestProgress(client);
  const status = new LevelStatus(progress);
  context.subscriptions.push(
    client,
    progress,
    status,
    ...keepAttempts(client, context.globalState),
    ...offerEditors(client, progress, context.extensionUri),
    ...offerProgress(client, progress, context.extensionUri),
    offerExamples(context),
    ...dismissals.commands(client),
    ...keepRightToLeft(),
    ...placementCommands(client),
    commands.registerCommand('seder.restart', async () => {
      // A server that hangs does not answer, and is ended all the same.
      await client.stop().catch(() => undefined);
      await client.start();
    }),
    client.onRequest(ReadFileRequest, readFile),
  );
  const bench = new Bench(client, context.extensionUri);
  context.subscriptions.push(bench);
  await client.start();
  return { status, bench };
}

const readFile = ({ uri }: { uri: string }) =>
  workspace.fs.readFile(Uri.parse(uri)).then(
    (bytes) => toBase64(bytes),
    () => null,
  );
