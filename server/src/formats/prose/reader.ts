import { changeBetween, endAfter } from '../../core/text/change';
import type { Paragraph } from '../../core/text/prose';
import { moved } from '../../core/text/span';
import { BlockReader, type ProseFormat, type SourceBlock } from './blocks';
import { isTitle, passagesOf, subdivided, type Passage } from './paragraphs';
import { switchesIn, type Switch } from './switches';

/** A paragraph with its place in the document. */
export type PlacedParagraph = Paragraph & Passage;

export interface Prose {
  readonly paragraphs: readonly PlacedParagraph[];
  readonly switches: readonly Switch[];
}

/** What a block holds, with offsets into it. */
interface BlockContent {
  readonly kind: SourceBlock['kind'];
  readonly length: number;
  readonly passages: readonly Passage[];
  readonly switches: readonly Switch[];
}

/** Reads successive versions of one document, and keeps what it found in the blocks that did not change. */
export class ProseReader {
  private readonly blocks: BlockReader;
  private text = '';
  /** By where each block starts. */
  private known = new Map<number, BlockContent>();

  constructor(private readonly format: ProseFormat) {
    this.blocks = new BlockReader(format);
  }

  read(text: string): Prose {
    const change = changeBetween(this.text, text);
    const growth = text.length - this.text.length;
    const earlier = ({ start, end }: SourceBlock) =>
      end <= change.start ? this.known.get(start) : start >= endAfter(change) ? this.known.get(start - growth) : null;

    const known = new Map<number, BlockContent>();
    const passages: Passage[] = [];
    const switches: Switch[] = [];
    for (const block of this.blocks.read(text, change).flatMap((each) => subdivided(each, text))) {
      const { start, end, kind } = block;
      let content = earlier(block);
      if (content?.kind !== kind || content.length !== end - start)
        content = this.contentOf(text.slice(start, end), kind);
      known.set(start, content);
      for (const each of content.passages)
        passages.push({ start: start + each.start, text: each.text, language: each.language });
      for (const each of content.switches) switches.push(moved(each, start));
    }
    this.text = text;
    this.known = known;
    const body = passages.filter((passage, i) => this.format === 'markdown' || !isTitle(passage, passages.at(i + 1)));
    return { paragraphs: withPrevious(body), switches };
  }

  private contentOf(slice: string, kind: SourceBlock['kind']): BlockContent {
    // A slice would keep its whole version of the document in memory for as long as the block lasts.
    const source = structuredClone(slice);
    const { length } = source;
    return { kind, length, passages: passagesOf(source, kind, this.format), switches: switchesIn(source) };
  }
}

/** Only English articles depend on what has been mentioned, so only English paragraphs look back. */
function withPrevious(passages: readonly Passage[]): PlacedParagraph[] {
  let last = '';
  return passages.map(({ start, text, language }) => {
    const previous = language === 'en' ? last : '';
    if (language === 'en') last = text;
    return { start, text, language, previous };
  });
}
