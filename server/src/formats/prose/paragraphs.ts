import { INVISIBLE, OPAQUE } from '../../core/text/prose';
import { spanOver, type Span } from '../../core/text/span';
import type { ProseFormat, SourceBlock } from './blocks';
import { maskMarkup } from './inline';
import { languageOf, maskForeignWords, type ProseLanguage } from './language';

/** The text of a paragraph, masked as the checks expect it, and where it starts. */
export interface Passage {
  readonly start: number;
  readonly text: string;
  readonly language: ProseLanguage;
}

/** Nobody wraps text at more characters than this, so a longer line is a whole paragraph. */
const WIDEST_WRAP = 140;

/** A longer paragraph is checked in parts, so that no single check keeps the editor waiting. */
export const LONGEST_PASSAGE = 4000;

const LONGEST_TITLE = 60;

const CLOSERS = `[\\s"'”’»)${INVISIBLE}]{0,80}`;
const SENTENCE_END = new RegExp(`[.!?…׃]${CLOSERS}$`);
const CLAUSE_END = new RegExp(`[.!?…׃,;:${OPAQUE}]${CLOSERS}$`);
const UP_TO_LAST_SENTENCE = new RegExp(`^[^]*[.!?]${CLOSERS}\\s(?=[^\\sa-z])`);
const UP_TO_LAST_WORD = /^[^]*\s/;
const BREAK_AFTER_SENTENCE = /[.!?]["”’)]?[ \t]*[\r\n][\s>]*(?=[^\s>a-z])/g;
const LINE = /\S(?:.*\S)?/g;

interface Line extends Span {
  readonly text: string;
  readonly language: ProseLanguage | undefined;
}

/** Cuts a long block after each line that ends a sentence, so that an edit leaves most of it as it was. */
export function subdivided(block: SourceBlock, text: string): SourceBlock[] {
  if (block.end - block.start <= LONGEST_PASSAGE || block.kind === 'other') return [block];
  const parts: SourceBlock[] = [];
  let start = block.start;
  for (const { 0: gap, index } of text.slice(block.start, block.end).matchAll(BREAK_AFTER_SENTENCE)) {
    const end = block.start + index + gap.length;
    parts.push({ ...block, start, end });
    start = end;
  }
  return [...parts, { ...block, start }];
}

/** The paragraphs to check in one block, with offsets into its `source`. */
export function passagesOf(source: string, kind: SourceBlock['kind'], format: ProseFormat): Passage[] {
  if (kind === 'other') return [];
  const masked = maskMarkup(source);
  if (kind === 'list item' && isFragment(masked)) return [];
  return paragraphSpans(masked, format)
    .flatMap((span) => inParts(masked, span))
    .flatMap(({ start, end }) => {
      const text = masked.slice(start, end);
      const language = languageOf(text);
      return language ? [{ start, text: maskForeignWords(text, language), language }] : [];
    });
}

/** Whether a paragraph is a heading in all but markup: a short line with no stop, above a full paragraph. */
export const isTitle = ({ text }: Passage, next: Passage | undefined): boolean =>
  text.length <= LONGEST_TITLE && !!next && next.text.length > LONGEST_TITLE && !CLAUSE_END.test(text);

/** A list item is a fragment unless it opens like a sentence and has a sentence's end. */
const isFragment = (text: string): boolean =>
  /^\P{L}*\p{Ll}/u.test(text.replaceAll(OPAQUE, 'X')) || !(SENTENCE_END.test(text) || UP_TO_LAST_SENTENCE.test(text));

/** Tells the line breaks that end a paragraph from those that only wrap one. */
function paragraphSpans(text: string, format: ProseFormat): Span[] {
  const lines = Array.from(text.matchAll(LINE), ({ 0: line, index }): Line => {
    return { start: index, end: index + line.length, text: line, language: languageOf(line) };
  });
  const isUnwrapped = (line: Line) => line.text.length > WIDEST_WRAP;
  const endsSentence = (line: Line) => SENTENCE_END.test(line.text);
  const paragraphALine = format === 'plaintext' && (lines.some(isUnwrapped) || lines.every(endsSentence));

  function endsParagraph(line: Line, next: Line): boolean {
    if (line.language !== next.language && (endsSentence(line) || (line.language && next.language))) return true;
    if (!paragraphALine || /^\p{Ll}/u.test(next.text)) return false;
    return endsSentence(line) || (isUnwrapped(next) && !isUnwrapped(line));
  }

  const spans: Span[] = [];
  let first = 0;
  for (const [i, line] of lines.entries()) {
    if (i + 1 < lines.length && !endsParagraph(line, lines[i + 1])) continue;
    spans.push(spanOver(lines[first], line));
    first = i + 1;
  }
  return spans;
}

/** Cuts an overlong paragraph between sentences or, failing that, between words. */
function inParts(text: string, { start, end }: Span): Span[] {
  const parts: Span[] = [];
  while (end - start > LONGEST_PASSAGE) {
    const window = text.slice(start, start + LONGEST_PASSAGE);
    const [part] = UP_TO_LAST_SENTENCE.exec(window) ?? UP_TO_LAST_WORD.exec(window) ?? [window];
    parts.push({ start, end: start + part.length });
    start += part.length;
  }
  return [...parts, { start, end }];
}
