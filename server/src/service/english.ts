import { englishChecker } from '../core/english/checker';
import { WordOrderDetector, type WordOrderModel } from '../core/english/word-order/detector';
import type { ProseChecker } from '../core/text/prose';
import { unpackModel, type ModelFormat } from '../formats/model-file';
import { loadArticles, loadEnglishAnalyser } from './english-articles';
import type { ModelReader } from './models';

export const WORD_ORDER_FORMAT: ModelFormat = { kind: 'english-word-order', version: 1 };

export const loadWordOrderModel = async (read: ModelReader): Promise<WordOrderModel> =>
  (await unpackModel(WORD_ORDER_FORMAT, await read(`${WORD_ORDER_FORMAT.kind}.bin`))) as WordOrderModel;

/** The checker of English free text: articles and word order. */
export async function loadEnglish(read: ModelReader): Promise<ProseChecker> {
  const [analyser, wordOrder] = await Promise.all([loadEnglishAnalyser(read), loadWordOrderModel(read)]);
  return englishChecker(analyser, new WordOrderDetector(wordOrder, analyser), await loadArticles(read, analyser));
}
