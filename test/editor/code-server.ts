// Runs the suite in code-server, for machines that cannot download desktop VS Code.
import { setTimeout } from 'node:timers/promises';
import { bundleSuite, root } from './support/project';
import { startWorkbench } from './support/workbench';

const TIME_LIMIT_MS = 600_000;

const suite = await bundleSuite();
const workbench = await startWorkbench();
let passed = false;
try {
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  await workbench.page.exposeFunction('codeAutomationLog', (_type, args) => {
    console.log(...args);
    // VS Code also reports success when the extension host dies, so only mocha's own count is believed.
    passed ||= /^editor: [1-9]\d* passed, 0 failed$/.test(args[0]);
  });
  await workbench.page.exposeFunction('codeAutomationExit', finish);
  await workbench.open({
    extensionDevelopmentPath: workbench.remote(root),
    extensionTestsPath: workbench.remote(suite),
  });
  await Promise.race([finished, setTimeout(TIME_LIMIT_MS, undefined, { ref: false })]);
} finally {
  await workbench.stop();
}
process.exit(passed ? 0 : 1);
