import { estimateEnglish, type EnglishLevelModel } from '../core/placement/english/estimate';
import type { EnglishAnalyser } from '../core/english/analyser';
import type { Level } from '../core/placement/level';
import { unpackModel, type ModelFormat } from '../formats/model-file';
import type { ModelReader } from './models';

export const ENGLISH_LEVEL_FORMAT: ModelFormat = { kind: 'english-level', version: 1 };

/** Gives paragraphs of free English a provisional level, or null if they have too few words. */
export type EnglishLevel = (paragraphs: Iterable<string>) => Level | null;

export async function loadEnglishLevel(read: ModelReader, analyser: EnglishAnalyser): Promise<EnglishLevel> {
  const model = await unpackModel(ENGLISH_LEVEL_FORMAT, await read(`${ENGLISH_LEVEL_FORMAT.kind}.bin`));
  return (paragraphs) => estimateEnglish(paragraphs, model as EnglishLevelModel, analyser.lexicon);
}
