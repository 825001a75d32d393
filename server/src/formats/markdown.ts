import type { Block } from '../core/feedback/finding';
import { isolated, isolatedSentence } from '../core/text/bidi';

/** Every ASCII punctuation mark may be escaped in Markdown, and then none can start a link, an icon or a tag. */
export const escapeMarkdown = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[!-/:-@[-`{-~]/g, (mark) => ('(),.?'.includes(mark) ? mark : `\\${mark}`))
    .replace(/(?<=www)\./gi, '\\.');

const row = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;

function blockToMarkdown(block: Block): string {
  if (typeof block === 'string') return escapeMarkdown(block);
  if ('example' in block) return `> ${isolatedSentence(escapeMarkdown(block.example))}`;
  // A hover leaves no room between columns, so that one cell would read on into the next.
  const [header, ...rows] = block.table.map((cells) =>
    cells.map((cell, at) => isolated(escapeMarkdown(cell)) + (at < cells.length - 1 ? '&emsp;' : '')),
  );
  return [header, header.map(() => ':--'), ...rows].map(row).join('\n');
}

export const toMarkdown = (blocks: readonly Block[]): string => blocks.map(blockToMarkdown).join('\n\n');

/** The same, for an editor that shows no Markdown. */
export const toPlainText = (blocks: readonly Block[]): string =>
  blocks
    .map((block) =>
      typeof block === 'string' ? block : 'example' in block ? block.example : block.table.map(row).join('\n'),
    )
    .join('\n\n');
