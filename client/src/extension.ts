// The extension on the desktop, where the language server is a Node process.
import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { start, type Seder } from './start';

export const activate = (context: ExtensionContext): Promise<Seder> =>
  start(
    context,
    (options) =>
      new LanguageClient(
        'seder',
        'Seder',
        { module: context.asAbsolutePath('dist/server.cjs'), transport: TransportKind.ipc },
        options,
      ),
  );
