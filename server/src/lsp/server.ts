import {
  CodeLensRefreshRequest,
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  MessageType,
  ShowMessageNotification,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type Connection,
} from 'vscode-languageserver';
import { fromBase64 } from '@exodus/bytes/base64.js';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { Refusal } from '../core/refusal';

import { decodeText } from '../formats/text-file';
import { LevelNotification, ReadFileRequest, type InitializationOptions } from '../protocol';
import { ProgressNotification } from '../protocol/learner';
import type { Host } from '../service/host';
import { isFreeText, kindOf, Service } from '../service/service';
import { DEFAULT_SETTINGS } from '../service/settings';
import { toDiagnostic } from '../service/diagnostics';
import { serveFeatures } from './features';
import { attemptsKeptBy, progressOf, serveLearner } from './learner';
import { servePlacement } from './placement';
import { Session, type SessionOwner } from './session';
import { readSettings } from './settings';
import { serveTeacher } from './teacher';

/** Clients spell one address in different ways (`c%3A`, `C:`). */
const canonical = (uri: string) => URI.parse(uri).toString();

/** Old versions in a diff, logs and chat snippets are open as documents too, but no one is writing them. */
const NOT_WRITING = /^(git|output|debug|vscode-chat[\w-]*|vscode-local-history):/;

const KINDS = ['seder', 'sederkey', 'markdown'] as const;

/** Serves a connection. Without `readLinked`, as in a browser, keys are read through the client. */
export function serve(
  connection: Connection,
  files: Pick<Host, 'readModel'> & Partial<Pick<Host, 'readLinked'>>,
): void {
  const sessions = new Map<string, Session>();
  let capabilities: ClientCapabilities = {};
  let sederClient = false;
  let settings = Promise.resolve(DEFAULT_SETTINGS);

  const service = new Service({
    readModel: files.readModel,
    attemptsAt: (uri) => (sederClient ? attemptsKeptBy(connection, uri) : undefined),
    warn: (message) =>
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message }),
    async readLinked(uri, kind) {
      const open = sessions.get(uri);
      if (open) return open.document.getText();
      if (files.readLinked && uri.startsWith('file:')) return files.readLinked(uri, kind);
      const content = sederClient ? await connection.sendRequest(ReadFileRequest, { uri }) : null;
      if (content === null) throw new Refusal('There is no such file.');
      return decodeText(fromBase64(content));
    },
  });

  const log = (error: unknown) =>
    connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));

  const owner: SessionOwner = {
    settings: () => settings,
    fail: log,
    publish({ document, analysis }, isSameText) {
      const { uri, version } = document;
      void connection.sendDiagnostics({
        uri,
        version,
        diagnostics: analysis.findings.map((finding) => toDiagnostic(finding, document)),
      });
      void connection.sendNotification(LevelNotification, { uri, level: analysis.level });
      if (sederClient) void connection.sendNotification(ProgressNotification, { uri, progress: progressOf(analysis) });
      // Clients ask for code lenses after an edit, but scores also change with the key, and when typing stops.
      if (isSameText && analysis.scores && capabilities.workspace?.codeLens?.refreshSupport)
        connection.sendRequest(CodeLensRefreshRequest.type).catch(log);
    },
  };

  const refreshUsersOf = (uri: string) => {
    const changed = canonical(uri);
    for (const [own, session] of sessions) if (own !== changed && session.restsOn(changed)) session.check();
  };

  const configure = (pushed?: unknown) => {
    const section = capabilities.workspace?.configuration
      ? connection.workspace.getConfiguration('seder')
      : Promise.resolve(pushed);
    settings = section.then(readSettings, () => DEFAULT_SETTINGS);
    for (const session of sessions.values()) session.check();
  };

  connection.onInitialize((params) => {
    ({ capabilities } = params);
    sederClient = (params.initializationOptions as InitializationOptions | null | undefined)?.sederClient === true;
    return {
      serverInfo: { name: 'Seder' },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        hoverProvider: true,
        completionProvider: { triggerCharacters: [' '] },
        codeActionProvider: { codeActionKinds: ['quickfix', 'refactor.rewrite'] },
        documentSymbolProvider: true,
        foldingRangeProvider: true,
        codeLensProvider: {},
      },
    };
  });

  connection.onInitialized(() => {
    const { didChangeConfiguration, didChangeWatchedFiles } = capabilities.workspace ?? {};
    if (didChangeConfiguration?.dynamicRegistration)
      connection.client.register(DidChangeConfigurationNotification.type, { section: 'seder' }).catch(log);
    if (didChangeWatchedFiles?.dynamicRegistration)
      connection.client
        .register(DidChangeWatchedFilesNotification.type, {
          watchers: [{ globPattern: '**/*.{sederkey,sedermodel}' }],
        })
        .catch(log);
    configure();
  });

  connection.onDidChangeConfiguration((change) => configure((change.settings as { seder?: unknown } | null)?.seder));
  connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(({ uri }) => refreshUsersOf(uri)));

  connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
    if (NOT_WRITING.test(uri)) return;
    const kind = KINDS.find((each) => each === languageId) ?? kindOf(uri);
    const document = TextDocument.create(uri, languageId, version, text);
    const session = new Session(document, isFreeText(kind), service.open(uri, kind), owner);
    sessions.get(canonical(uri))?.close();
    sessions.set(canonical(uri), session);
    session.check();
    refreshUsersOf(uri);
  });

  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const edited = sessions.get(canonical(uri));
    edited?.edit(contentChanges, version);
    for (const session of sessions.values()) if (session !== edited) void session.pause();
    refreshUsersOf(uri);
  });

  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    sessions.get(canonical(uri))?.close();
    sessions.delete(canonical(uri));
    void connection.sendDiagnostics({ uri, diagnostics: [] });
    refreshUsersOf(uri);
  });

  const sessionOf = (uri: string) => sessions.get(canonical(uri));
  serveFeatures(connection, sessionOf, () => ({ capabilities, sederClient }));
  serveLearner(connection, sessionOf);
  serveTeacher(connection, service);
  servePlacement(connection, service);
  connection.listen();
}
