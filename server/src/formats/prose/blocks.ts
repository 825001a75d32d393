import { TreeFragment, type Tree } from '@lezer/common';
import { parser, Table } from '@lezer/markdown';
import { changeBetween, endAfter } from '../../core/text/change';
import type { Edit, Span } from '../../core/text/span';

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
/** A byte-order mark and front matter, which are read as blank lines. */
const PREAMBLE = /^\uFEFF?(?:(?:---|\+\+\+)[ \t]*\n(?=\S)[^]*?\n(?:---|\+\+\+|\.\.\.)[ \t]*(?=\n|$))?/;

/** Lezer sees no table if blanks follow the last bar of its rule, so they are moved before it. */
const BLANKS_AFTER_TABLE_RULE = /\|(?<=[-:] ?\|)([ \t]+)$/gm;

/** Lezer takes quadratic time over lists that are nested thousands deep, so such a line is read as text. */
const ABSURD_NESTING = /^(?:[ \t]*(?:>|(?:[-*+]|\d+[.)])[ \t])){64}|^[ \t]{128}/gm;

/** Finds the blocks in successive versions of one document, parsing again only around what changed. */
export class BlockReader {
  private lines = '';
  private isTame = true;
  private parsed = '';
  private fragments: readonly TreeFragment[] = [];

  constructor(private readonly format: ProseFormat) {}

  /** `change` is what made `source` of the version that was read last. */
  read(source: string, change: Edit): SourceBlock[] {
    const from = source.slice(0, change.start).lastIndexOf('\n') + 1;
    const to = source.indexOf('\n', endAfter(change)) + 1 || source.length;
    const edited = tamed(source.slice(from, to));
    const rest = this.lines.slice(this.lines.length - (source.length - to));
    // Most texts need no taming, and then no copy.
    this.isTame &&= edited === source.slice(from, to);
    this.lines = this.isTame ? source : this.lines.slice(0, from) + edited + rest;
    const tree = this.parse(this.lines.replace(PREAMBLE, (preamble) => '\n'.repeat(preamble.length)));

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

  private parse(text: string): Tree {
    const change = changeBetween(this.parsed, text);
    const range = { fromA: change.start, toA: change.end, fromB: change.start, toB: endAfter(change) };
    const tree = PARSERS[this.format].parse(text, TreeFragment.applyChanges(this.fragments, [range]));
    this.parsed = text;
    this.fragments = TreeFragment.addTree(tree);
    return tree;
  }
}

/** Whole lines as Lezer can take them: as long as they were, with `\n` for every line end. */
const tamed = (lines: string): string =>
  lines
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n')
    .replace(BLANKS_AFTER_TABLE_RULE, '$1|')
    .replace(ABSURD_NESTING, (marks) => '.'.repeat(marks.length));
