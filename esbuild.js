import { build } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const shared = { bundle: true, minify: true, metafile: true, outdir: 'dist', logLevel: 'warning' };
const web = { ...shared, platform: 'browser', target: 'es2022' };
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

const results = await Promise.all([
  build({ ...web, entryPoints: webviews }),
  build({
    ...node,
    entryPoints: { client: 'client/src/extension.ts', server: 'server/src/lsp/node.ts' },
    external: ['vscode'],
  }),
  // In a package of type `module`, VS Code for the Web refuses an entry that is not named `.cjs`.
  build({
    ...web,
    entryPoints: { 'client.web': 'client/src/browser.ts' },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    external: ['vscode'],
  }),
  build({ ...web, entryPoints: { 'server.web': 'server/src/lsp/browser.ts' } }),
  build({ ...node, entryPoints: { seder: 'server/src/cli/main.ts' } }),
]);

// The bundles hold other people's code, so their licences ship beside them.
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = new Set(inputs.flatMap((path) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const notices = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
