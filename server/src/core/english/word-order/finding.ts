import type { Finding } from '../../feedback/finding';
import { quoted } from '../../text/bidi';
import { INVISIBLE } from '../../text/prose';
import { applyEdits, moved, spanOver, type Edit, type Span } from '../../text/span';
import type { Token } from '../analyser';
import { editsFor } from './fix';
import { blocksOf, type Move } from './moves';

const asOneLine = (text: string): string => text.replaceAll(INVISIBLE, '').replace(/\s+/g, ' ');

/** Marks the words to move, in a paragraph's `text`. */
export function toFinding(text: string, tokens: readonly Token[], move: Move): Finding {
  const { lesson, moves } = move.pattern;
  const [mover, neighbour] = blocksOf(tokens, move).map((block) => spanOver(block[0], block[block.length - 1]));
  const cited = ({ start, end }: Span) => quoted(asOneLine(text.slice(start, end)));
  const edits = editsFor(text, tokens, move);
  const fixes = edits ? [{ title: `Change to ${quoted(mendedPhrase(text, tokens, move, edits))}`, edits }] : [];
  return {
    ...mover,
    code: 'en.word-order',
    severity: 'warning',
    message: `Word order: put ${cited(mover)} ${moves === 'first' ? 'after' : 'before'} ${cited(neighbour)}.`,
    explanation: [`${lesson.title}. ${lesson.rule}`, { example: lesson.example }],
    fixes,
  };
}

function mendedPhrase(text: string, tokens: readonly Token[], move: Move, edits: readonly Edit[]): string {
  const start = Math.min(tokens[move.start].start, ...edits.map((edit) => edit.start));
  const phrase = text.slice(start, tokens[move.end - 1].end);
  return asOneLine(
    applyEdits(
      phrase,
      edits.map((edit) => moved(edit, -start)),
    ),
  );
}
