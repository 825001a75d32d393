import { CODES, type Code } from '../../core/feedback/codes';
import type { Finding } from '../../core/feedback/finding';
import type { Span } from '../../core/text/span';
import { commentsIn } from './inline';

/** A comment such as `<!-- seder-disable en.article -->`. */
export interface Switch extends Span {
  readonly action: 'disable' | 'enable' | 'disable-next-line';
  readonly codes: readonly Code[];
}

const SWITCH = /^<!--\s*seder-(disable-next-line|disable|enable)(?=\s|-->)([^]*)-->$/;
const ALL_CODES = Object.keys(CODES) as Code[];

/** The switches in one block, with offsets into its `source`. */
export function switchesIn(source: string): Switch[] {
  if (!source.includes('seder-')) return [];
  return commentsIn(source).flatMap(({ 0: comment, index }) => {
    const parts = SWITCH.exec(comment);
    if (!parts) return [];
    const action = parts[1] as Switch['action'];
    return [{ start: index, end: index + comment.length, action, codes: codesNamed(parts[2]) }];
  });
}

/** `en.article`, `en.article.` and `en.article.*` all name four codes. An empty list names every code. */
function codesNamed(list: string): Code[] {
  const prefixes = list.match(/[\w.-]+/g);
  return prefixes ? ALL_CODES.filter((code) => prefixes.some((prefix) => code.startsWith(prefix))) : ALL_CODES;
}

/** The findings that no switch turns off. Both lists are in the order of the text. */
export function switchedOn(findings: readonly Finding[], switches: readonly Switch[], text: string): Finding[] {
  const disabled = new Set<Code>();
  const quietLines = new Map<Code, Span[]>();
  let passed = 0;
  return findings.filter(({ start, code }) => {
    for (; passed < switches.length && switches[passed].end <= start; passed++) {
      const { action, codes, end } = switches[passed];
      for (const each of codes) {
        if (action === 'disable') disabled.add(each);
        else if (action === 'enable') disabled.delete(each);
        else quietLines.set(each, [...(quietLines.get(each)?.slice(-1) ?? []), lineAfter(text, end)]);
      }
    }
    return !disabled.has(code) && !quietLines.get(code)?.some((line) => line.start <= start && start < line.end);
  });
}

/** The next line that has text and is not itself a comment. Formatters put a blank line after a comment. */
function lineAfter(text: string, offset: number): Span {
  const pattern = /[\r\n](?![ \t>]*(?:<!--.*-->[ \t]*)?$).+/gm;
  pattern.lastIndex = offset;
  const line = pattern.exec(text);
  return line ? { start: line.index, end: pattern.lastIndex } : { start: offset, end: offset };
}
