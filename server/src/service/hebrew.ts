import { Hebrew } from '../core/hebrew/hebrew';
import type { HebrewModel } from '../core/hebrew/model';
import { unpackModel, type ModelFormat } from '../formats/model-file';
import type { ModelReader } from './models';

export const HEBREW_MODEL: ModelFormat = { kind: 'hebrew', version: 1 };

export async function loadHebrew(read: ModelReader): Promise<Hebrew> {
  return new Hebrew((await unpackModel(HEBREW_MODEL, await read(`${HEBREW_MODEL.kind}.bin`))) as HebrewModel);
}
