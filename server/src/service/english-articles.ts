import { EnglishAnalyser, type TaggerModel } from '../core/english/analyser';
import { unpackModel, type ModelFormat } from '../formats/model-file';
import type { ModelReader } from './models';

export const TAGGER_FORMAT: ModelFormat = { kind: 'english-tagger', version: 1 };

export async function loadEnglishAnalyser(read: ModelReader): Promise<EnglishAnalyser> {
  const model = await unpackModel(TAGGER_FORMAT, await read(`${TAGGER_FORMAT.kind}.bin`));
  return new EnglishAnalyser(model as TaggerModel);
}
