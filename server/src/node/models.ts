import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ModelReader } from '../service/models';

export const modelsIn =
  (folder: string): ModelReader =>
  (file) =>
    readFile(join(folder, file));
