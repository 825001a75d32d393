// The built-in models. Training writes each in its format, and nothing reads one until it is needed.
import { EnglishAnalyser, type TaggerModel } from '../core/english/analyser';
import { articleChecker, type ArticleChecker, type ArticleModel } from '../core/english/articles/checker';
import type { WordOrderModel } from '../core/english/word-order/detector';
import { Hebrew } from '../core/hebrew/hebrew';
import type { HebrewModel } from '../core/hebrew/model';
import { englishLevel, type EnglishLevel, type EnglishLevelModel } from '../core/placement/english/estimate';
import { unpackModel, type ModelFormat } from '../formats/model-file';

/** Reads a file of `server/models`, such as `hebrew.bin`, from wherever the host keeps them. */
export type ModelReader = (file: string) => Promise<Uint8Array<ArrayBuffer>>;

export const HEBREW_FORMAT: ModelFormat = { kind: 'hebrew', version: 2 };
export const TAGGER_FORMAT: ModelFormat = { kind: 'english-tagger', version: 1 };
export const ARTICLES_FORMAT: ModelFormat = { kind: 'english-articles', version: 2 };
export const WORD_ORDER_FORMAT: ModelFormat = { kind: 'english-word-order', version: 1 };
export const ENGLISH_LEVEL_FORMAT: ModelFormat = { kind: 'english-level', version: 2 };

const load = async (format: ModelFormat, read: ModelReader) => unpackModel(format, await read(`${format.kind}.bin`));

export const loadHebrew = async (read: ModelReader): Promise<Hebrew> =>
  new Hebrew((await load(HEBREW_FORMAT, read)) as HebrewModel);

export const loadEnglishAnalyser = async (read: ModelReader): Promise<EnglishAnalyser> =>
  new EnglishAnalyser((await load(TAGGER_FORMAT, read)) as TaggerModel);

export const loadArticleModel = async (read: ModelReader): Promise<ArticleModel> =>
  (await load(ARTICLES_FORMAT, read)) as ArticleModel;

/** The checker consults the analyser's lexicon. Pass the analyser if it is loaded already. */
export const loadArticles = async (read: ModelReader, analyser?: EnglishAnalyser): Promise<ArticleChecker> =>
  articleChecker(...(await Promise.all([loadArticleModel(read), analyser ?? loadEnglishAnalyser(read)])));

export const loadWordOrderModel = async (read: ModelReader): Promise<WordOrderModel> =>
  (await load(WORD_ORDER_FORMAT, read)) as WordOrderModel;

export const loadEnglishLevel = async (read: ModelReader, analyser: EnglishAnalyser): Promise<EnglishLevel> =>
  englishLevel((await load(ENGLISH_LEVEL_FORMAT, read)) as EnglishLevelModel, analyser);
