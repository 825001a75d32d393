import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { copyOfExamples, root, scratch } from './project';

/** Where conda-forge's code-server is installed. */
const PREFIX = process.env.CODE_SERVER ?? join(root, '.vscode-test/code-server');

const CHROMIUM =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);

const QUIET = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'git.enabled': false,
  'telemetry.telemetryLevel': 'off',
};

/** Real VS Code, served by code-server on this machine, with a copy of the examples as its folder. */
export async function startWorkbench({ vsix, settings = {}, trust = true } = {}) {
  const home = scratch();
  const workspace = copyOfExamples(home);
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET, ...settings }));

  const node = join(PREFIX, 'bin/node');
  const args = [
    join(PREFIX, 'share/code-server/out/node/entry.js'),
    '--user-data-dir',
    join(home, 'data'),
    '--extensions-dir',
    join(home, 'extensions'),
  ];
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: join(home, 'config'),
    XDG_DATA_HOME: join(home, 'share'),
  };
  if (vsix) execFileSync(node, [...args, '--install-extension', vsix], { env, stdio: 'pipe' });

  const flags = [
    '--auth',
    'none',
    '--bind-addr',
    '127.0.0.1:0',
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-proxy',
    ...(trust ? ['--disable-workspace-trust'] : []),
  ];
  const server = spawn(node, [...args, ...flags], { env, stdio: ['ignore', 'pipe', 'ignore'], detached: true });
  let host;
  for await (const line of createInterface(server.stdout))
    if ((host = /listening on http:\/\/([\d.:]+)/.exec(line)?.[1])) break;
  if (!host) throw new Error('code-server did not start.');
  server.stdout.resume();

  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
  const page = await browser.newPage({ viewport: { width: 1200, height: 760 } });
  page.setDefaultTimeout(60_000);
  // Nothing here needs the internet, so nothing may reach for it.
  await page.context().route(
    (url) => url.protocol.startsWith('http') && url.host !== host,
    (route) => route.abort(),
  );
  const remote = (path) => `vscode-remote://${host}${path}`;

  return {
    page,
    workspace,
    remote,
    /** Where the package is installed. */
    extensions: join(home, 'extensions'),
    /** `payload` holds VS Code's start-up options, such as `openFile`. */
    open: (payload = {}) =>
      page.goto(
        `http://${host}/?folder=${workspace}&payload=${encodeURIComponent(JSON.stringify(Object.entries({ skipWelcome: 'true', ...payload })))}`,
      ),
    /** Runs a command by its title, as a user does. */
    async command(title) {
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(`>${title}`);
      await page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first().click();
    },
    async stop() {
      await browser.close();
      process.kill(-server.pid, 'SIGKILL');
      await once(server, 'exit');
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
