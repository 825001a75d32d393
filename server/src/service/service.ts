import { problem } from '../core/exercise/lines';
import { demandModestText } from '../core/limits';
import { attempt, Refusal } from '../core/refusal';
import type { OpenDocument } from './documents/analysis';
import { FreeText } from './documents/free-text';
import { KeyDocument } from './documents/key';
import { WorksheetDocument } from './documents/worksheet';
import type { Host } from './host';
import { Keys } from './keys';
import { Languages } from './languages';
import { Placement } from './placement';
import { wanted } from './settings';

export type DocumentKind = 'seder' | 'sederkey' | 'markdown' | 'plaintext';

/** What a file is, by its name. */
export function kindOf(name: string): DocumentKind {
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
  if (extension === 'seder' || extension === 'sederkey') return extension;
  return ['md', 'markdown', 'mdown', 'mkd'].includes(extension) ? 'markdown' : 'plaintext';
}

export const isFreeText = (kind: DocumentKind): boolean => kind === 'markdown' || kind === 'plaintext';

/** The one way into Seder, for the editor and the command line alike. It reads files only through its {@link Host}. */
export class Service {
  readonly languages: Languages;
  readonly keys: Keys;
  readonly placement: Placement;

  constructor(readonly host: Host) {
    this.languages = new Languages(host);
    this.keys = new Keys(host, this.languages);
    this.placement = new Placement(host, this.languages);
  }

  /** Starts to follow a document. Call `check` with each new version of its text. */
  open(uri: string, kind: DocumentKind): OpenDocument {
    const document = this.documentOf(uri, kind);
    return {
      async check(text, request) {
        const refusal = attempt(() => demandModestText(text));
        if (refusal instanceof Refusal)
          return { findings: [problem('file.limit', { start: 0, end: 0 }, refusal.message)], level: null };
        const analysis = await document.check(text, request);
        return { ...analysis, findings: wanted(analysis.findings, text, request.settings) };
      },
    };
  }

  private documentOf(uri: string, kind: DocumentKind): OpenDocument {
    if (kind === 'seder')
      return new WorksheetDocument(uri, this.keys, this.languages, this.placement, this.host.attemptsAt?.(uri));
    return kind === 'sederkey'
      ? new KeyDocument(uri, this.keys, this.languages, this.placement)
      : new FreeText(this.languages, kind);
  }
}
