import { build } from 'esbuild';
import { readdirSync } from 'node:fs';

const shared = { bundle: true, minify: true, outdir: 'dist', logLevel: 'warning' };
const node = {
  ...shared,
  platform: 'node',
  target: 'node20',
  outExtension: { '.js': '.cjs' },
  mainFields: ['module', 'main'],
};

/** Each `client/webview/NAME/main.tsx` becomes `dist/webview/NAME.js`, and the styles that it imports `NAME.css`. */
const webviews = readdirSync('client/webview', { recursive: true }).flatMap((path) => {
  const name = /^([\w-]+)[\\/]main\.tsx?$/.exec(path)?.[1];
  return name ? { in: `client/webview/${path}`, out: `webview/${name}` } : [];
});

await Promise.all([
  build({ ...shared, target: 'es2022', entryPoints: webviews }),
  build({
    ...node,
    entryPoints: { client: 'client/src/extension.ts', server: 'server/src/lsp/node.ts' },
    external: ['vscode'],
  }),
  build({ ...node, entryPoints: { seder: 'server/src/cli/main.ts' } }),
]);
