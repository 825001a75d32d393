// The extension in VS Code for the Web, where the language server is a web worker.
import { toBase64 } from '@exodus/bytes/base64.js';
import { Uri, workspace, type ExtensionContext } from 'vscode';
import { BrowserMessageReader, BrowserMessageWriter, LanguageClient } from 'vscode-languageclient/browser';
import { ReadModelRequest } from '../../server/src/protocol/learner';
import { start, type Seder } from './start';

export async function activate(context: ExtensionContext): Promise<Seder> {
  const read = (...path: string[]) => workspace.fs.readFile(Uri.joinPath(context.extensionUri, ...path));
  // The extension's files may be on another origin or file system, from which no worker can be started.
  const script = new Blob([new Uint8Array(await read('dist', 'server.web.js'))], { type: 'text/javascript' });
  const address = URL.createObjectURL(script);
  let worker: Worker | undefined;
  // The client does not know VS Code's stand-in for `Worker` as one, so it is given the two ends instead.
  const startServer = () => {
    worker?.terminate();
    worker = new Worker(address);
    return Promise.resolve({ reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) });
  };
  return start(context, (options) => {
    const client = new LanguageClient('seder', 'Seder', startServer, options);
    client.onRequest(ReadModelRequest, async ({ file }) => toBase64(await read('server', 'models', file)));
    return client;
  });
}
