// Runs the suite in code-server, for machines that cannot download desktop VS Code. With --web, in the web extension host.
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { bundleSuite, root, webExtension } from './support/project';
import { startWorkbench } from './support/workbench';

const TIME_LIMIT_MS = 600_000;

const host = process.argv.includes('--web') ? 'web' : 'node';
const extension = host === 'web' ? join(root, 'out/web') : root;
const suite = await (host === 'web' ? webExtension(extension) : bundleSuite());
const workbench = await startWorkbench();
let passed = false;
try {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  await workbench.page.exposeFunction('codeAutomationLog', (_type, args) => {
    console.log(...args);
    // VS Code also reports success when the extension host dies, so only mocha's own count is believed.
    passed ||= new RegExp(`^${host} host: [1-9]\\d* passed, 0 failed$`).test(args[0]);
  });
  await workbench.page.exposeFunction('codeAutomationExit', finish);
  await workbench.open({
    extensionDevelopmentPath: workbench.remote(extension),
    extensionTestsPath: workbench.remote(suite),
  });
  await Promise.race([finished, setTimeout(TIME_LIMIT_MS, undefined, { ref: false })]);
} finally {
  await workbench.stop();
}
process.exit(passed ? 0 : 1);
