import type { Paragraph } from '../../core/text/prose';
import { moved } from '../../core/text/span';
import { BlockReader, type ProseFormat, type SourceBlock } from './blocks';
import { isTitle, passagesOf, subdivided, type Passage } from './paragraphs';
import { switchesIn, type Switch } from './switches';

/** A paragraph with its place in the document. `previous` is the last paragraph in the same language. */
export type PlacedParagraph = Paragraph & Passage;

export interface Prose {
  readonly paragraphs: readonly PlacedParagraph[];
  readonly switches: readonly Switch[];
}

interface BlockContent {
  readonly kind: SourceBlock['kind'];
  readonly passages: readonly Passage[];
  readonly switches: readonly Switch[];
}

/** Reads successive versions of one document, and keeps what it found in the blocks that did not change. */
export class ProseReader {
  private readonly blocks: BlockReader;
  private known = new Map<string, BlockContent>();

  constructor(private readonly format: ProseFormat) {
    this.blocks = new BlockReader(format);
  }

  read(text: string): Prose {
    const known = new Map<string, BlockContent>();
    const passages: Passage[] = [];
    const switches: Switch[] = [];
    for (const { start, end, kind } of this.blocks.read(text).flatMap((block) => subdivided(block, text))) {
      const source = text.slice(start, end);
      const earlier = this.known.get(source);
      const content = earlier?.kind === kind ? earlier : this.contentOf(source, kind);
      known.set(source, content);
      for (const passage of content.passages) passages.push({ ...passage, start: start + passage.start });
      for (const each of content.switches) switches.push(moved(each, start));
    }
    this.known = known;
    const body = passages.filter((passage, i) => this.format === 'markdown' || !isTitle(passage, passages.at(i + 1)));
    return { paragraphs: withPrevious(body), switches };
  }

  private contentOf(slice: string, kind: SourceBlock['kind']): BlockContent {
    // A slice would keep its whole version of the document in memory for as long as the block lasts.
    const source = structuredClone(slice);
    return { kind, passages: passagesOf(source, kind, this.format), switches: switchesIn(source) };
  }
}

function withPrevious(passages: readonly Passage[]): PlacedParagraph[] {
  const last = { en: '', he: '' };
  return passages.map(({ start, text, language }) => {
    const previous = last[language];
    last[language] = text;
    return { start, text, language, previous };
  });
}
