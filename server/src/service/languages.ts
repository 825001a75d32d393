import { lazy } from '../core/caching';
import { englishChecker } from '../core/english/checker';
import { english } from '../core/english/exercise/language';
import { WordOrderDetector } from '../core/english/word-order/detector';
import type { Key } from '../core/exercise/key';
import { isHebrew } from '../core/exercise/language-tag';
import { CLOSED_SETS_ONLY, HebrewLanguage } from '../core/hebrew/exercise/language';
import { anyLanguage } from '../core/language/any-language';
import type { Language } from '../core/language/language';
import { isLongEnough } from '../core/placement/english/sample';
import type { Level } from '../core/placement/level';
import type { ProseChecker } from '../core/text/prose';
import type { Sentence } from '../core/text/words';
import type { Host } from './host';
import {
  loadArticles,
  loadEnglishAnalyser,
  loadEnglishLevel,
  loadHebrew,
  loadWordOrderModel,
  type ModelReader,
} from './models';
import { ProseService } from './documents/prose';

const SILENT: ProseChecker = () => [];

/** What Seder knows of each language. No model is read until its language is seen. */
export class Languages {
  readonly hebrew = this.optional(loadHebrew);
  readonly englishAnalyser = this.optional(loadEnglishAnalyser);
  private readonly englishLevel = this.optional(async (read) => {
    const analyser = await this.englishAnalyser();
    return analyser && loadEnglishLevel(read, analyser);
  });
  readonly prose = new ProseService({
    he: async () => (await this.hebrew())?.check ?? SILENT,
    en: () => this.english(),
  });

  constructor(private readonly host: Host) {}

  /** How exercises in a language are marked. */
  async forExercises(tag: string): Promise<Language> {
    if (isHebrew(tag)) return new HebrewLanguage(tag, (await this.hebrew()) ?? CLOSED_SETS_ONLY);
    return tag === 'en' ? english : anyLanguage(tag);
  }

  /** Tells whether a sentence starts with a name: by the tagger in English, and otherwise by capitals elsewhere in the key. */
  async names({ language, source }: Key): Promise<(sentence: Sentence) => boolean> {
    const analyser = language === 'en' ? await this.englishAnalyser() : undefined;
    const inside = lazy(() => new Set(source.match(/(?<=\p{L},? )\p{Lu}\p{L}*/gu)));
    return ({ text, words: [first] }) =>
      (language === 'en' && /^i\b/.test(first.letters)) ||
      (analyser
        ? analyser.analyse(text.slice(first.start)).sentences[0].tokens[0].tag.startsWith('NNP')
        : inside().has(first.text));
  }

  /** The provisional level of free English. A text that is too short for one loads no model. */
  async levelOfEnglish(paragraphs: readonly string[]): Promise<Level | null> {
    return isLongEnough(paragraphs) ? ((await this.englishLevel())?.(paragraphs) ?? null) : null;
  }

  /** The checker of free English: articles and word order. */
  async english(): Promise<ProseChecker> {
    const analyser = await this.englishAnalyser();
    if (!analyser) return SILENT;
    const [order, articles] = await Promise.all([
      this.optional(loadWordOrderModel)(),
      this.optional((read) => loadArticles(read, analyser))(),
    ]);
    return englishChecker(
      analyser,
      order ? new WordOrderDetector(order, analyser) : { detect: () => [] },
      articles ?? (() => []),
    );
  }

  /** A model that fails to load gets one message, and leaves the other checks working. */
  private optional<T>(load: (read: ModelReader) => Promise<T>): () => Promise<T | undefined> {
    return lazy(() =>
      load(this.host.readModel).catch((error: unknown) => {
        this.host.warn(`Some checks are off. ${error instanceof Error ? error.message : String(error)}`);
        return undefined;
      }),
    );
  }
}
