import { URI, Utils } from 'vscode-uri';
import { Refusal } from '../core/refusal';
import type { LinkedKind } from './host';

/**
 * Where a `key:` or `model:` line points. It can name only a file of its own kind, on the same file system as the
 * file that holds the line, so that opening a stranger's worksheet reads nothing else and calls no other machine.
 */
export function resolveLink(from: string, text: string, kind: LinkedKind): string {
  const path = text
    .replace(/\p{Cf}/gu, '')
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .replaceAll('\\', '/');
  if (!path.toLowerCase().endsWith(kind) || /\p{Cc}/u.test(path))
    throw new Refusal(`This must name a file that ends in ${kind}.`);
  if (/^(\/\/|[a-z][a-z\d+.-]+:)/i.test(path))
    throw new Refusal('This must be a path to a file, not an address on a network.');
  const base = URI.parse(from);
  if (base.scheme === 'untitled')
    throw new Refusal('Save this file first, so that the path has a folder to start from.');
  return Utils.resolvePath(Utils.dirname(base), /^[a-z]:\//i.test(path) ? `/${path}` : path).toString();
}
