import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { packModel, type ModelFormat } from '../src/formats/model-file';

/** Reads a UTF-8 data file, which is compressed if its name ends in `.gz` or `.br`. */
export function readData(path: string): string {
  const bytes = readFileSync(path);
  if (path.endsWith('.gz')) return gunzipSync(bytes).toString();
  if (path.endsWith('.br')) return brotliDecompressSync(bytes).toString();
  return bytes.toString();
}

export const readDataLines = (path: string): string[] => readData(path).split(/\r?\n/).filter(Boolean);

/** Saves a model where the extension looks for it: `server/models/<kind>.bin`. */
export async function saveModel(format: ModelFormat, content: unknown): Promise<void> {
  await writeFile(new URL(`../models/${format.kind}.bin`, import.meta.url), await packModel(format, content));
}
