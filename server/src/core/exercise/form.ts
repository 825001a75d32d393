// A document as a form to fill in: which of its stretches are fields, and how typing in one changes the file.
import { changeBetween } from '../text/change';
import { moved, type Edit, type Span } from '../text/span';
import { readSections, type Line, type Section, type Text } from './lines';
import { parseWorksheet } from './worksheet';

/** A place to type. It keeps every blank that was typed, and its lines are joined by `\n`. */
export class Field {
  readonly text: string;

  constructor(
    private readonly source: string,
    /** All that a new value replaces. */
    private readonly span: Span,
    private readonly lines: readonly Text[],
    /** The file's lines for the lines of a value. */
    private readonly write: (lines: string[]) => string[],
  ) {
    this.text = lines.map(({ text }) => text).join('\n');
  }

  /** The edit of the document that gives the field this text. */
  editFor(text: string): Edit {
    const { start, end } = this.span;
    const written = this.write(text.split('\n')).join(this.source.includes('\r\n') ? '\r\n' : '\n');
    return moved(changeBetween(this.source.slice(start, end), written), start);
  }

  /** Whether a span of the document lies within the field. */
  holds({ start, end }: Span): boolean {
    return this.lines.length > 0 && this.lines[0].start <= start && end <= this.lines[this.lines.length - 1].end;
  }

  /** A span of the document that the field {@link holds}, as a span of its text. */
  locate<T extends Span>(span: T): T {
    return { ...span, start: this.offsetOf(span.start), end: this.offsetOf(span.end) };
  }

  /** Where an offset into the field's text is in the document. */
  inDocument(offset: number): number {
    for (const { start, text } of this.lines) {
      if (offset <= text.length) return start + offset;
      offset -= text.length + 1;
    }
    return this.span.end;
  }

  private offsetOf(inDocument: number): number {
    let passed = 0;
    for (const { start, end, text } of this.lines) {
      if (inDocument <= end) return passed + Math.max(0, inDocument - start);
      passed += text.length + 1;
    }
    return this.text.length;
  }
}

/** An exercise, as the learner sees it. */
export interface Card {
  /** Names the card and its field, whatever is added before it. */
  readonly id: string;
  readonly name: Text;
  readonly prompt: string;
  readonly tiles: readonly string[];
  /** The comments above the answer. */
  readonly notes: readonly string[];
}

export interface Sheet {
  readonly title: string;
  readonly language?: string;
  readonly exam: boolean;
  readonly notes: readonly string[];
  readonly cards: readonly Card[];
}

/** Free text has no `sheet`, and the one field {@link WHOLE_TEXT}. */
export interface Form {
  readonly sheet?: Sheet;
  readonly fields: ReadonlyMap<string, Field>;
}

export const WHOLE_TEXT = 'text';
export const LEARNER = 'learner';

export function textForm(source: string): Form {
  const all = { start: 0, end: source.length };
  return { fields: new Map([[WHOLE_TEXT, new Field(source, all, linesOf(source, all), (lines) => lines)]]) };
}

export function worksheetForm(source: string): Form {
  const { title, language, exam, entries } = parseWorksheet(source);
  const { header, sections } = readSections(source);
  const fields = new Map([[LEARNER, learnerField(source, header)]]);
  const namesakes = new Map<string, number>();
  const cards = entries.map(({ name, prompt, words }, at): Card => {
    const count = (namesakes.get(name.text) ?? 0) + 1;
    namesakes.set(name.text, count);
    const id = `${count} ${name.text}`;
    fields.set(id, answerField(source, sections[at]));
    return { id, name, prompt, tiles: words.match(/\S+/g) ?? [], notes: notesIn(sections[at].lines) };
  });
  return { sheet: { title, language, exam, notes: notesIn(header), cards }, fields };
}

function notesIn(lines: readonly Line[]): string[] {
  const answer = lines.findIndex(({ name }) => name === '>');
  return (answer < 0 ? lines : lines.slice(0, answer))
    .filter(({ name }) => name === '//')
    .map(({ value }) => value.text);
}

function learnerField(source: string, header: readonly Line[]): Field {
  const lines = header.filter(({ name }) => name === 'learner');
  const line = lines.find(({ value }) => value.text) ?? lines.at(0);
  const write = (name: string[]) => [`learner: ${name.join(' ')}`];
  if (!line) return new Field(source, { start: 0, end: 0 }, [], (name) => [...write(name), '']);
  const span = { start: line.start, end: endOfLine(source, line.end) };
  return new Field(source, span, [without(/^[^:]*: ?/, linesOf(source, span)[0])], write);
}

/** Every line is written after `>`, so that nothing typed can become a heading or a comment. */
function answerField(source: string, { end, lines }: Section): Field {
  const write = (answer: string[]) => answer.map((line) => `> ${line}`);
  const first = lines.find(({ name }) => name === '>');
  const last = lines.findLast(({ name }) => name !== '//');
  if (!first || !last) {
    const after = endOfLine(source, end);
    return new Field(source, { start: after, end: after }, [], (answer) => ['', ...write(answer)]);
  }
  const span = { start: first.start, end: endOfLine(source, last.end) };
  const isComment = ({ text }: Text) => /^[\s\p{Cf}]*\/\//u.test(text);
  const all = linesOf(source, span);
  const comments = all.filter(isComment).map(({ text }) => text);
  const typed = all.filter((line) => !isComment(line)).map((line) => without(/^[\s\p{Cf}]*> ?/u, line));
  return new Field(source, span, typed, (answer) => [...write(answer), ...comments]);
}

function endOfLine(source: string, offset: number): number {
  while (offset < source.length && !'\r\n'.includes(source[offset])) offset++;
  return offset;
}

function linesOf(source: string, { start, end }: Span): Text[] {
  const lines: Text[] = [];
  while (start <= end) {
    const stop = endOfLine(source, start);
    lines.push({ start, end: stop, text: source.slice(start, stop) });
    start = stop + (source.startsWith('\r\n', stop) ? 2 : 1);
  }
  return lines;
}

function without(opening: RegExp, { start, end, text }: Text): Text {
  const { length } = opening.exec(text)?.[0] ?? '';
  return { start: start + length, end, text: text.slice(length) };
}
