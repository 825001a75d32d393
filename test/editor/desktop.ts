// Runs the suite in desktop VS Code, which is downloaded on first use.
import { runTests } from '@vscode/test-electron';
import { bundleSuite, copyOfExamples, root, scratch } from './support/project';

await runTests({
  extensionDevelopmentPath: root,
  extensionTestsPath: await bundleSuite(),
  launchArgs: [copyOfExamples(), '--disable-extensions', '--disable-workspace-trust', `--user-data-dir=${scratch()}`],
});
