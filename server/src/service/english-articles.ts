import { EnglishAnalyser, type TaggerModel } from '../core/english/analyser';
import { articleChecker, type ArticleChecker, type ArticleModel } from '../core/english/articles/checker';
import { unpackModel, type ModelFormat } from '../formats/model-file';
import type { ModelReader } from './models';

export const TAGGER_FORMAT: ModelFormat = { kind: 'english-tagger', version: 1 };
export const ARTICLES_FORMAT: ModelFormat = { kind: 'english-articles', version: 2 };

export async function loadEnglishAnalyser(read: ModelReader): Promise<EnglishAnalyser> {
  const model = await unpackModel(TAGGER_FORMAT, await read(`${TAGGER_FORMAT.kind}.bin`));
  return new EnglishAnalyser(model as TaggerModel);
}

export const loadArticleModel = async (read: ModelReader): Promise<ArticleModel> =>
  (await unpackModel(ARTICLES_FORMAT, await read(`${ARTICLES_FORMAT.kind}.bin`))) as ArticleModel;

/** The checker consults the analyser's lexicon. Pass the analyser if it is loaded already. */
export async function loadArticles(read: ModelReader, analyser?: EnglishAnalyser): Promise<ArticleChecker> {
  return articleChecker(...(await Promise.all([loadArticleModel(read), analyser ?? loadEnglishAnalyser(read)])));
}
