import { movedFinding, type Finding } from '../../core/feedback/finding';
import type { Paragraph, ProseChecker, ProseOptions } from '../../core/text/prose';
import { bySource, touches, type Span } from '../../core/text/span';
import type { ProseFormat } from '../../formats/prose/blocks';
import type { ProseLanguage } from '../../formats/prose/language';
import { ProseReader, type PlacedParagraph } from '../../formats/prose/reader';
import { switchedOn } from '../../formats/prose/switches';
import { Turns } from '../turns';

export type { PlacedParagraph, ProseFormat, ProseLanguage };

/** Checks free text. Each language's checker is loaded once, when a paragraph first needs it. */
export class ProseService {
  private readonly loaded: Partial<Record<ProseLanguage, Promise<ProseChecker>>> = {};

  constructor(private readonly checkers: Record<ProseLanguage, () => Promise<ProseChecker>>) {}

  open(format: ProseFormat): ProseDocument {
    return new ProseDocument(format, (language) => (this.loaded[language] ??= this.checkers[language]()));
  }
}

/** Holds a paragraph's findings, with spans into the paragraph, once it has been checked. */
interface Result {
  findings?: readonly Finding[];
}

/** One document through its edits. It remembers the latest version only, and checks again only what changed. */
export class ProseDocument {
  private readonly reader: ProseReader;
  private latest: readonly PlacedParagraph[] = [];
  private settings = '';
  /** One for each of the latest paragraphs. */
  private results: readonly Result[] = [];

  constructor(
    format: ProseFormat,
    private readonly checkerFor: (language: ProseLanguage) => Promise<ProseChecker>,
  ) {
    this.reader = new ProseReader(format);
  }

  /** The paragraphs of the text that was last given to {@link check}. */
  get paragraphs(): readonly PlacedParagraph[] {
    return this.latest;
  }

  paragraphAt(offset: number): PlacedParagraph | undefined {
    return this.latest.findLast(({ start, text }) => touches({ start, end: start + text.length }, offset));
  }

  /**
   * The findings in the order of the text, with spans into it: all, or those of the paragraphs `around` a span.
   * Rejects with the signal's reason if it aborts. The work done by then serves the next check.
   */
  async check(text: string, options: ProseOptions, signal?: AbortSignal, around?: Span): Promise<Finding[]> {
    signal?.throwIfAborted();
    const { paragraphs, switches } = this.reader.read(text);
    const results = this.carryOver(paragraphs, options);
    [this.latest, this.results] = [paragraphs, results];

    const findings: Finding[] = [];
    const turns = new Turns(signal);
    for (let i = 0; i < paragraphs.length; i++) {
      const paragraph = paragraphs[i];
      if (around && (around.end < paragraph.start || paragraph.start + paragraph.text.length < around.start)) continue;
      const result = results[i];
      if (!result.findings) {
        if (turns.isUp) await turns.next();
        const checker = await this.checkerFor(paragraph.language);
        signal?.throwIfAborted();
        result.findings = checker(paragraph, options).toSorted(bySource);
      }
      for (const finding of result.findings) findings.push(movedFinding(finding, paragraph.start));
    }
    return switchedOn(findings, switches, text);
  }

  /** A result for each paragraph: the earlier one if it still holds, or else an empty one. Forgets all others. */
  private carryOver(paragraphs: readonly PlacedParagraph[], { sensitivity, words }: ProseOptions): Result[] {
    const settings = [sensitivity, ...words].join('\n');
    const earlier = settings === this.settings ? this.latest : [];
    this.settings = settings;
    const holds = (at: number, { text, previous }: Paragraph) =>
      at in earlier && earlier[at].text === text && earlier[at].previous === previous;

    // Paragraphs before and after an edit keep their places. Only those between are looked up.
    const growth = paragraphs.length - earlier.length;
    let [first, end] = [0, paragraphs.length];
    while (first < end && holds(first, paragraphs[first])) first++;
    while (end > first && end - growth > first && holds(end - 1 - growth, paragraphs[end - 1])) end--;
    const places = new Map(earlier.slice(first, end - growth).map(({ text }, at) => [text, first + at]));
    return paragraphs.map((paragraph, i) => {
      if (i < first || i >= end) return this.results[i < first ? i : i - growth];
      const at = places.get(paragraph.text) ?? -1;
      return holds(at, paragraph) ? this.results[at] : {};
    });
  }
}
