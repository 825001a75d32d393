import { movedFinding } from '../feedback/finding';
import type { Text } from './lines';
import { parseWorksheet, type Entry, type Worksheet } from './worksheet';

/** Reads successive versions of one worksheet. While the typing stays within one exercise, only that one is read again. */
export class WorksheetReader {
  private source = '';
  private sheet = parseWorksheet('');

  /** `editedAt` is only a hint: the result is always what {@link parseWorksheet} gives. */
  read(source: string, editedAt = -1): Worksheet {
    this.sheet = this.patched(source, editedAt) ?? parseWorksheet(source);
    this.source = source;
    return this.sheet;
  }

  private patched(source: string, editedAt: number): Worksheet | undefined {
    const { entries, problems } = this.sheet;
    const growth = source.length - this.source.length;
    const at = entries.findLastIndex(({ start }) => start < editedAt - Math.max(growth, 0));
    if (at < 0) return undefined;
    const [{ start }, end] = [entries[at], entries.at(at + 1)?.start ?? this.source.length];
    const restIsSame =
      source.slice(0, start) === this.source.slice(0, start) && source.slice(end + growth) === this.source.slice(end);
    if (end + growth <= start || !restIsSame) return undefined;

    const text = source.slice(start, end + growth);
    const piece = parseWorksheet(text);
    const isWhole = piece.entries.at(0)?.start === 0 && (at === entries.length - 1 || /[\r\n]$/.test(text));
    if (!isWhole) return undefined;
    return {
      ...this.sheet,
      entries: entries.slice(0, at).concat(
        piece.entries.map((entry) => movedEntry(entry, start)),
        entries.slice(at + 1).map((entry) => movedEntry(entry, growth)),
      ),
      problems: [
        ...problems.filter((problem) => problem.start < start),
        ...piece.problems.map((problem) => movedFinding(problem, start)),
        ...problems.filter((problem) => problem.start >= end).map((problem) => movedFinding(problem, growth)),
      ],
    };
  }
}

const movedText = ({ start, end, text }: Text, by: number): Text => ({ start: start + by, end: end + by, text });

const movedEntry = ({ start, end, name, prompt, words, answer }: Entry, by: number): Entry => ({
  start: start + by,
  end: end + by,
  name: movedText(name, by),
  prompt,
  words,
  answer: answer && movedText(answer, by),
});
