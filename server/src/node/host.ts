import { join } from 'node:path';
import type { Host } from '../service/host';
import { readLinkedFile } from './files';
import { modelsIn } from './models';

/** Files as Node finds them, for a bundle in `dist`. */
export const nodeFiles: Omit<Host, 'warn'> = {
  readModel: modelsIn(join(__dirname, '..', 'server', 'models')),
  readLinked: (uri, kind) => Promise.resolve().then(() => readLinkedFile(uri, kind)),
};
