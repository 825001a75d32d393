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
  readonly passages: readonly Passage[];
  readonly switches: readonly Switch[];
}

/** Reads successive versions of one document, and keeps what it found in the blocks that did not change. */
export class ProseReader {
  private readonly blockReader: BlockReader;
  private text = '';
  private blocks: readonly SourceBlock[] = [];
  /** One for each block. */
  private contents: readonly BlockContent[] = [];

  constructor(private readonly format: ProseFormat) {
    this.blockReader = new BlockReader(format);
  }

  read(text: string): Prose {
    const change = changeBetween(this.text, text);
    const blocks: SourceBlock[] = [];
    for (const block of this.blockReader.read(text, change))
      for (const part of subdivided(block, text)) blocks.push(part);

    // A block before the change has its old place in the list, and one after it its old place from the end.
    const [growth, moreBlocks] = [text.length - this.text.length, blocks.length - this.blocks.length];
    const contents = blocks.map(({ start, end, kind }, i) => {
      const isAfter = start >= endAfter(change);
      const at = isAfter ? i - moreBlocks : end <= change.start ? i : -1;
      const [earlier, by] = [at < 0 ? undefined : this.blocks.at(at), isAfter ? growth : 0];
      const isSame = earlier?.kind === kind && earlier.start + by === start && earlier.end + by === end;
      return isSame ? this.contents[at] : this.contentOf(text.slice(start, end), kind);
    });
    [this.text, this.blocks, this.contents] = [text, blocks, contents];
    return this.placed();
  }

  private placed(): Prose {
    const passages: Passage[] = [];
    const switches: Switch[] = [];
    this.blocks.forEach(({ start }, i) => {
      for (const each of this.contents[i].passages)
        passages.push({ start: start + each.start, text: each.text, language: each.language });
      for (const each of this.contents[i].switches) switches.push(moved(each, start));
    });
    const body =
      this.format === 'markdown' ? passages : passages.filter((each, i) => !isTitle(each, passages.at(i + 1)));
    return { paragraphs: withPrevious(body), switches };
  }

  private contentOf(slice: string, kind: SourceBlock['kind']): BlockContent {
    // A slice would keep its whole version of the document in memory for as long as the block lasts.
    const source = structuredClone(slice);
    return { passages: passagesOf(source, kind, this.format), switches: switchesIn(source) };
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
