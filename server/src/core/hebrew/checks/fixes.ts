import type { Fix } from '../../feedback/finding';
import { quoted } from '../../text/bidi';
import { INVISIBLE } from '../../text/prose';
import { type Edit } from '../../text/span';
import { type Token } from '../analysis/tokens';
import { changed } from './evidence';
import type { Change, Repair } from './suspicion';

/** Touches no more of the source than it must, so that points and markup survive where they can. */
function editFor(tokens: readonly Token[], { at, text }: Change, isLastChange: boolean): Edit {
  const { start, end, text: written } = tokens[at];
  if (text.endsWith(` ${written}`)) return { start, end: start, text: text.slice(0, -written.length) };
  if (text) return { start, end, text };
  const joinsBack = isLastChange && at > 0 && !(at + 1 in tokens && tokens[at + 1].start > end);
  return joinsBack ? { start: tokens[at - 1].end, end, text } : { start, end: tokens.at(at + 1)?.start ?? end, text };
}

function fixFor(tokens: readonly Token[], changes: readonly Change[]): Fix {
  const first = changes[0].at;
  const written = tokens.slice(first, changes[changes.length - 1].at + 1).map(({ text }) => text);
  const result = changed(written, changes, first).join(' ').replaceAll(' - ', '־');
  return {
    title: result ? `Change to ${quoted(result)}` : `Remove ${quoted(written.join(' '))}`,
    edits: changes.map((change, i) => editFor(tokens, change, i === changes.length - 1)),
  };
}

/** The repairs as edits of the paragraph, but for any that would overwrite its markup. */
export function fixesFor(paragraph: string, tokens: readonly Token[], repairs: readonly Repair[]): Fix[] {
  const keepsMarkup = ({ edits }: Fix) =>
    edits.every(({ start, end }) => !paragraph.slice(start, end).includes(INVISIBLE));
  const fixes = repairs
    .map(({ changes }) => changes.filter(({ at, text }) => text !== tokens[at].text))
    .filter((changes) => changes.length > 0)
    .map((changes) => fixFor(tokens, changes))
    .filter(keepsMarkup);
  return fixes.filter(({ title }, i) => fixes.findIndex((other) => other.title === title) === i);
}
