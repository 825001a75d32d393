import { build, type BuildOptions } from 'esbuild';
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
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

/** Bundles the tests of `test/editor/suite` into one file that an extension host can run. */
export async function bundleSuite(
  extension = root,
  options: BuildOptions = { platform: 'node', external: ['vscode', 'mocha'] },
) {
  const folder = join(root, 'test/editor/suite');
  const imports = readdirSync(folder)
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `await import('./${name}');`);
  const outfile = join(extension, 'out/suite.cjs');
  await build({
    stdin: {
      contents: `import { runner } from './runner'; export const run = runner(async () => { ${imports.join(' ')} });`,
      resolveDir: folder,
    },
    bundle: true,
    format: 'cjs',
    outfile,
    logLevel: 'error',
    ...options,
  });
  return outfile;
}

/** A copy of the extension without `main`, which VS Code can therefore run only in its web worker, and the suite for it. */
export async function webExtension(folder) {
  for (const part of ['dist', 'grammars', 'server/models', 'examples', 'client/walkthrough'])
    cpSync(join(root, part), join(folder, part), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, main: undefined }));
  return bundleSuite(folder, {
    platform: 'browser',
    external: ['vscode'],
    alias: {
      mocha: join(root, 'test/editor/support/web-mocha.ts'),
      'node:assert/strict': join(root, 'test/editor/support/web-assert.ts'),
    },
    banner: { js: 'var process = { env: {} };' },
  });
}
