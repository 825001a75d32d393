import { build } from 'esbuild';
import { cpSync, mkdtempSync, readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

export const scratch = () => mkdtempSync(join(tmpdir(), 'seder-'));

/** A copy of the examples that tests may change. */
export function copyOfExamples(folder = scratch()) {
  const workspace = join(folder, 'examples');
  cpSync(join(root, 'examples'), workspace, { recursive: true });
  return workspace;
}

/** Bundles mocha and the tests of `test/editor/suite` into one file that an extension host can run. */
export async function bundleSuite() {
  const folder = join(root, 'test/editor/suite');
  const imports = readdirSync(folder)
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `await import('./${name}');`);
  const outfile = join(root, 'out/suite.cjs');
  await build({
    stdin: {
      contents: `import { runner } from './runner'; export const run = runner(async () => { ${imports.join(' ')} });`,
      resolveDir: folder,
    },
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
    outfile,
    logLevel: 'error',
  });
  return outfile;
}
