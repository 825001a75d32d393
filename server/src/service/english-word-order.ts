import type { WordOrderModel } from '../core/english/word-order/detector';
import { unpackModel, type ModelFormat } from '../formats/model-file';
import type { ModelReader } from './models';

export const WORD_ORDER_FORMAT: ModelFormat = { kind: 'english-word-order', version: 1 };

export const loadWordOrderModel = async (read: ModelReader): Promise<WordOrderModel> =>
  (await unpackModel(WORD_ORDER_FORMAT, await read(`${WORD_ORDER_FORMAT.kind}.bin`))) as WordOrderModel;
