import { Recent } from '../core/caching';
import type { Language } from '../core/language/language';
import { CEFR } from '../core/placement/english/estimate';
import type { Exam } from '../core/placement/evidence';
import type { Level } from '../core/placement/level';
import { checkFit, Placer } from '../core/placement/model';
import { asRefusal, attempt, Refusal } from '../core/refusal';
import { quoted } from '../core/text/bidi';
import { parseModel } from '../formats/sedermodel';
import type { Host } from './host';
import type { OpenKey } from './keys';
import type { Languages } from './languages';
import { resolveLink } from './links';

/** What a learner's answers are judged by. */
export interface Course {
  readonly language: Language;
  readonly levels: readonly string[];
  readonly placer?: Placer;
}

/** Reads a placement model for a course, or throws a {@link Refusal} that says why it will not do. */
export function placerFor(text: string, { language, levels }: Course): Placer {
  const model = parseModel(text);
  checkFit(model, { language: language.tag, levels });
  return new Placer(model);
}

const REMEMBERED_MODELS = 4;

/** Gives levels, for the editor and the grader alike. */
export class Placement {
  private readonly latest = new Recent<{ text?: string; placer?: Placer | Refusal }>(REMEMBERED_MODELS);

  constructor(
    private readonly host: Host,
    private readonly languages: Languages,
  ) {}

  /** The model that a key names, if it names one. Its address goes into `links` even if it cannot be used. */
  async modelOf({ uri, key, language }: OpenKey, links: string[] = []): Promise<Placer | undefined> {
    if (!key.model) return undefined;
    try {
      const link = resolveLink(uri, key.model.text, '.sedermodel');
      links.push(link);
      const text = await this.host.readLinked(link, '.sedermodel');
      const slot = this.latest.get(JSON.stringify([link, key.language, key.levels]), () => ({}));
      if (slot.text !== text) slot.placer = attempt(() => placerFor(text, { language, levels: key.levels }));
      slot.text = text;
      if (slot.placer instanceof Refusal) throw slot.placer;
      return slot.placer;
    } catch (error) {
      throw new Refusal(`The model ${quoted(key.model.text)} cannot be used. ${asRefusal(error).message}`);
    }
  }

  /** The model's placement. Without a model it is the `provisional` level, or else the estimate for free English. */
  async level(
    { language, levels, placer }: Course,
    exam: () => Exam,
    provisional: () => Level | null,
  ): Promise<Level | null> {
    if (placer) return placer.place(exam(), language);
    const level = provisional();
    if (level || language.tag !== 'en' || levels.join() !== CEFR.join()) return level;
    const paragraphs = exam().attempts.flatMap(({ type, text }) => (type === 'write' ? text.split(/\n\s*\n/) : []));
    return this.languages.levelOfEnglish(paragraphs);
  }
}
