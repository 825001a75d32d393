import { englishLevel, type EnglishLevel, type EnglishLevelModel } from '../core/placement/english/estimate';
import type { EnglishAnalyser } from '../core/english/analyser';
import { unpackModel, type ModelFormat } from '../formats/model-file';
import type { ModelReader } from './models';

export const ENGLISH_LEVEL_FORMAT: ModelFormat = { kind: 'english-level', version: 2 };

export async function loadEnglishLevel(read: ModelReader, analyser: EnglishAnalyser): Promise<EnglishLevel> {
  const model = await unpackModel(ENGLISH_LEVEL_FORMAT, await read(`${ENGLISH_LEVEL_FORMAT.kind}.bin`));
  return englishLevel(model as EnglishLevelModel, analyser);
}
