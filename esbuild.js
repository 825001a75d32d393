import { build } from 'esbuild';

const shared = { bundle: true, minify: true, outdir: 'dist', logLevel: 'warning' };
const node = {
  ...shared,
  platform: 'node',
  target: 'node20',
  outExtension: { '.js': '.cjs' },
  mainFields: ['module', 'main'],
};

await Promise.all([
  build({
    ...node,
    entryPoints: { client: 'client/src/extension.ts', server: 'server/src/lsp/node.ts' },
    external: ['vscode'],
  }),
  build({ ...node, entryPoints: { seder: 'server/src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } }),
]);
