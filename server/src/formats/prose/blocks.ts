import { TreeFragment, type ChangedRange } from '@lezer/common';
import { parser, Table } from '@lezer/markdown';
import type { Span } from '../../core/text/span';

export type ProseFormat = 'markdown' | 'plaintext';

/** A block of a document, code apart. `other` is a heading, a table, HTML or the like, which is not checked. */
export interface SourceBlock extends Span {
  readonly kind: 'paragraph' | 'list item' | 'other';
}

/** Lezer's inline pass takes quadratic time on stray stars and brackets, so it is skipped: see `inline.ts`. */
const markdown = parser.configure([
  Table,
  { parseInline: [{ name: 'Skip', before: 'Escape', parse: (cx) => cx.end }] },
]);

/** Plain text borrows Markdown's lists, tables and fences. But an indent starts a paragraph, and a rule is only a rule. */
const PARSERS = {
  markdown,
  plaintext: markdown.configure({ remove: ['IndentedCode', 'SetextHeading', 'HTMLBlock', 'LinkReference'] }),
};

const CONTAINERS = new Set(['Document', 'Blockquote', 'BulletList', 'OrderedList', 'ListItem']);
const SKIPPED = new Set(['FencedCode', 'CodeBlock', 'QuoteMark', 'ListMark']);
const PREAMBLE = /^\uFEFF?(?:(?:---|\+\+\+)[ \t]*\n(?=\S)[^]*?\n(?:---|\+\+\+|\.\.\.)[ \t]*(?=\n|$))?/;

/** Lezer sees no table if blanks follow the last bar of its rule, so they are moved before it. */
const BLANKS_AFTER_TABLE_RULE = /\|(?<=[-:] ?\|)([ \t]+)$/gm;

/** Lezer takes quadratic time over a line that opens thousands of lists, so such a line is read as text. */
const ABSURD_NESTING = /^(?:[ \t]*(?:>|(?:[-*+]|\d+[.)])[ \t])){64}/gm;

/** Finds the blocks in successive versions of one document, parsing again only around what changed. */
export class BlockReader {
  private last = '';
  private fragments: readonly TreeFragment[] = [];

  constructor(private readonly format: ProseFormat) {}

  read(source: string): SourceBlock[] {
    const text = parsable(source);
    const reusable = TreeFragment.applyChanges(this.fragments, [changeBetween(this.last, text)]);
    const tree = PARSERS[this.format].parse(text, reusable);
    this.last = text;
    this.fragments = TreeFragment.addTree(tree);

    const blocks: SourceBlock[] = [];
    tree.iterate({
      enter(node) {
        if (CONTAINERS.has(node.name)) return true;
        if (SKIPPED.has(node.name)) return false;
        const kind = node.name !== 'Paragraph' ? 'other' : node.matchContext(['ListItem']) ? 'list item' : 'paragraph';
        blocks.push({ start: node.from, end: node.to, kind });
        return false;
      },
    });
    return blocks;
  }
}

/** Text of the same length, with `\n` for every line end and blank lines for a byte-order mark and front matter. */
const parsable = (source: string): string =>
  source
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n')
    .replace(PREAMBLE, (preamble) => '\n'.repeat(preamble.length))
    .replace(BLANKS_AFTER_TABLE_RULE, '$1|')
    .replace(ABSURD_NESTING, (marks) => '.'.repeat(marks.length));

function changeBetween(before: string, after: string): ChangedRange {
  const shortest = Math.min(before.length, after.length);
  let from = 0;
  while (from < shortest && before.charCodeAt(from) === after.charCodeAt(from)) from++;
  let toA = before.length;
  let toB = after.length;
  while (toA > from && toB > from && before.charCodeAt(toA - 1) === after.charCodeAt(toB - 1)) {
    toA--;
    toB--;
  }
  return { fromA: from, toA, fromB: from, toB };
}
