import type { Finding } from '../core/feedback/finding';
import { DEFAULT_PROSE_OPTIONS, type ProseOptions } from '../core/text/prose';

export interface Settings extends ProseOptions {
  /** Codes that are switched off. */
  readonly disabled: ReadonlySet<string>;
  /** Findings that the user chose to ignore, by {@link ignoreKey}. */
  readonly ignored: ReadonlySet<string>;
}

export const DEFAULT_SETTINGS: Settings = { ...DEFAULT_PROSE_OPTIONS, disabled: new Set(), ignored: new Set() };

const CONTEXT = 40;

/** Names a finding by its code, its words and their two neighbours, so that it stays ignored while the text around it changes. */
export function ignoreKey({ code, start, end }: Finding, text: string): string {
  const before = /\S*\s*$/.exec(text.slice(Math.max(0, start - CONTEXT), start))?.[0] ?? '';
  const after = /^\s*\S*/.exec(text.slice(end, end + CONTEXT))?.[0] ?? '';
  return `${code} ${before}${text.slice(start, end)}${after}`.replace(/\s+/g, ' ').trim();
}

/** The findings that the user has not switched off or ignored. Mistakes in a file itself always show. */
export function wanted(
  findings: readonly Finding[],
  text: string,
  { disabled, ignored }: Settings,
): readonly Finding[] {
  if (disabled.size + ignored.size === 0) return findings;
  return findings.filter(
    (finding) =>
      finding.code.startsWith('file.') || !(disabled.has(finding.code) || ignored.has(ignoreKey(finding, text))),
  );
}
