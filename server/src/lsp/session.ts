import { TextDocument, type Range, type TextDocumentContentChangeEvent } from 'vscode-languageserver-textdocument';
import { changeBetween, endAfter } from '../core/text/change';
import type { Analysis, OpenDocument } from '../service/documents/analysis';
import type { Settings } from '../service/settings';

/** An answer counts as finished once it has not been edited for this long. */
const PAUSE_MS = 3000;

const LINKABLE = /\.seder(key|model)$/;

/** An analysis with the version of the text that it belongs to. */
export interface Checked {
  readonly document: TextDocument;
  readonly analysis: Analysis;
}

export interface SessionOwner {
  settings(): Promise<Settings>;
  /** `isSameText` says that this version has been published before. */
  publish(checked: Checked, isSameText: boolean): void;
  fail(error: unknown): void;
}

/** One open document. A newer check cancels an older one, so that no result outlives its text. */
export class Session {
  private running = new AbortController();
  private result: Promise<Checked | undefined> = Promise.resolve(undefined);
  private typing?: { at: number; timer: ReturnType<typeof setTimeout> };
  private published?: number;
  /** The files that the last analysis rested on. While a check runs, they are not known. */
  private links?: readonly string[];

  constructor(
    readonly document: TextDocument,
    readonly isFreeText: boolean,
    private readonly checker: OpenDocument,
    private readonly owner: SessionOwner,
  ) {}

  edit(changes: TextDocumentContentChangeEvent[], version: number): void {
    const before = this.document.getText();
    TextDocument.update(this.document, changes, version);
    const last = changes.at(-1);
    if (last) {
      const at = endAfter(
        'range' in last
          ? { start: this.document.offsetAt(last.range.start), text: last.text }
          : changeBetween(before, last.text),
      );
      clearTimeout(this.typing?.timer);
      this.typing = { at, timer: setTimeout(() => void this.pause(), PAUSE_MS) };
    }
    this.check();
  }

  /** The user is not done where they last typed, however long they think about it. */
  hold(): void {
    clearTimeout(this.typing?.timer);
  }

  /** The user has stopped typing here, so whatever was held back can be said. */
  async pause(): Promise<void> {
    if (!this.typing) return;
    clearTimeout(this.typing.timer);
    this.typing = undefined;
    if ((await this.result)?.analysis.waiting) this.check();
  }

  check(): void {
    this.running.abort();
    this.running = new AbortController();
    this.links = undefined;
    this.result = this.run(this.running.signal);
  }

  /** The analysis of the text as it now stands. */
  async current(): Promise<Checked | undefined> {
    for (;;) {
      const { result } = this;
      const checked = await result;
      if (result === this.result) return checked;
    }
  }

  /** The same, but for free text only as much as a range needs, so that a long check does not hold the answer up. */
  async around({ start, end }: Range): Promise<Checked | undefined> {
    if (!this.isFreeText || this.links) return this.current();
    const { document } = this;
    const settings = await this.owner.settings();
    const { version } = document;
    const around = { start: document.offsetAt(start), end: document.offsetAt(end) };
    const analysis = await this.checker.check(document.getText(), { settings, typingAt: this.typing?.at, around });
    return document.version === version ? { document, analysis } : undefined;
  }

  /** Whether a change to a file may change the analysis. On Windows and macOS, a name may be in any case. */
  restsOn(uri: string): boolean {
    const changed = uri.toLowerCase();
    return this.links?.some((link) => link.toLowerCase() === changed) ?? (!this.isFreeText && LINKABLE.test(changed));
  }

  close(): void {
    this.running.abort();
    clearTimeout(this.typing?.timer);
  }

  private async run(signal: AbortSignal): Promise<Checked | undefined> {
    try {
      const settings = await this.owner.settings();
      signal.throwIfAborted();
      const analysis = await this.checker.check(this.document.getText(), {
        settings,
        typingAt: this.typing?.at,
        signal,
      });
      signal.throwIfAborted();
      return this.publish(analysis);
    } catch (error) {
      if (!signal.aborted) {
        this.publish({ findings: [], level: null });
        this.owner.fail(error);
      }
      return undefined;
    }
  }

  private publish(analysis: Analysis): Checked {
    const checked = { document: this.document, analysis };
    this.owner.publish(checked, this.published === this.document.version);
    this.published = this.document.version;
    this.links = analysis.links ?? [];
    return checked;
  }
}
