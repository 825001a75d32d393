import { Recent } from '../../core/caching';
import type { Finding } from '../../core/feedback/finding';
import { MOST_CHARACTERS } from '../../core/placement/english/sample';
import type { Level } from '../../core/placement/level';
import type { Languages } from '../languages';
import type { ProseDocument, ProseFormat } from './prose';
import type { Analysis, CheckRequest, OpenDocument } from './analysis';
import { describeHebrewWord } from './hebrew-words';

/** What may lie between a finding and the cursor while its phrase is still being typed: one more word at most. */
const PHRASE_IN_PROGRESS = /^[^\s.!?]*[ \t]*[^\s.!?]*[ \t]*$/;
const NEAR = 60;

/** Markdown, plain text, or the answer to a `write` exercise. */
export class FreeText implements OpenDocument {
  private readonly prose: ProseDocument;
  private readonly levels = new Recent<Promise<Level | null>>(1);

  constructor(
    private readonly languages: Languages,
    format: ProseFormat,
  ) {
    this.prose = languages.prose.open(format);
  }

  async check(text: string, { settings, typingAt, signal, around }: CheckRequest): Promise<Analysis> {
    const all = await this.prose.check(text, settings, signal, around);
    const atEnd = typingAt !== undefined && /^[ \t]*(\r|\n|$)/.test(text.slice(typingAt, typingAt + NEAR));
    const inProgress = ({ start, end }: Finding) =>
      atEnd && start <= typingAt && typingAt - end < NEAR && PHRASE_IN_PROGRESS.test(text.slice(end, typingAt));
    const findings = all.filter((finding) => !inProgress(finding));
    return {
      findings,
      level: around ? null : await this.level(),
      waiting: findings.length < all.length,
      describe: async (offset) => {
        const paragraph = this.prose.paragraphAt(offset);
        return paragraph && describeHebrewWord(this.languages, paragraph, offset);
      },
    };
  }

  /** It rests on the opening alone, so typing further down leaves it as it was. */
  private level(): Promise<Level | null> {
    const opening: string[] = [];
    let length = 0;
    for (const { language, text } of this.prose.paragraphs) {
      if (length >= MOST_CHARACTERS) break;
      if (language !== 'en') continue;
      opening.push(text);
      length += text.length;
    }
    return this.levels.get(opening.join('\n\n'), () => this.languages.levelOfEnglish(opening));
  }
}
