import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';

/** The built command. */
export const SEDER = fileURLToPath(new URL('../../dist/seder.cjs', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'seder-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'files-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the command with this much heap at most, so that input which would take all the memory ends it. */
export const sederWithin = (megabytes, cwd, ...args) =>
  spawnSync(process.execPath, [`--max-old-space-size=${megabytes}`, SEDER, ...args], { cwd, encoding: 'utf8' });

export const seder = (cwd, ...args) =>
  spawnSync(process.execPath, [SEDER, ...args], { cwd, encoding: 'utf8', maxBuffer: 1e9 });

/** Starts `seder lsp --stdio`, as a plain client that has only these capabilities. */
export async function startServer(capabilities = {}) {
  const server = spawn(process.execPath, [SEDER, 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const waiting = new Set();
  const listen = (method) =>
    connection.onNotification(method, (params) => {
      for (const each of waiting)
        if (each.method === method && each.wanted(params) && waiting.delete(each)) each.resolve(params);
    });
  ['textDocument/publishDiagnostics', 'seder/level', 'window/showMessage'].forEach(listen);
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities });
  await connection.sendNotification('initialized', {});

  const next = (method, wanted = () => true) => new Promise((resolve) => waiting.add({ method, wanted, resolve }));
  const diagnostics = (uri, version) =>
    next(
      'textDocument/publishDiagnostics',
      (params) => params.uri === uri && (version === undefined || params.version === version),
    ).then((params) => params.diagnostics);
  const versions = new Map();
  return {
    pid: server.pid,
    connection,
    next,
    diagnostics,
    /** These two give the diagnostics of the new version. */
    open(uri, languageId, text) {
      versions.set(uri, 1);
      void connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version: 1, text } });
      return diagnostics(uri, 1);
    },
    change(uri, ...contentChanges) {
      const version = versions.set(uri, versions.get(uri) + 1).get(uri);
      void connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges });
      return diagnostics(uri, version);
    },
    ask: (method, uri, params) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }),
    async stop() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      connection.dispose();
    },
  };
}
