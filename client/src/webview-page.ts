import { toHex } from '@exodus/bytes/hex.js';
import { Uri, type Webview } from 'vscode';

/**
 * Fills a webview with the page built from `client/webview/NAME`, which draws itself into the body.
 * The page can load nothing but its own script and styles, and can reach no network.
 */
export function showPage(webview: Webview, extensionUri: Uri, name: string): void {
  const folder = Uri.joinPath(extensionUri, 'dist', 'webview');
  const file = (extension: string) => webview.asWebviewUri(Uri.joinPath(folder, `${name}.${extension}`)).toString();
  const nonce = toHex(crypto.getRandomValues(new Uint8Array(16)));
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource} 'nonce-${nonce}'`,
    'img-src data:',
  ];
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="stylesheet" href="${file('css')}">
    <script defer nonce="${nonce}" src="${file('js')}"></script>
  </head>
  <body></body>
</html>`;
}
