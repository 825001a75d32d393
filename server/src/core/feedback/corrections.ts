// The edits that mend one mistake in an answer, with capitals and punctuation kept right.
import type { Mistake } from '../alignment/mistakes';
import { NONE } from '../alignment/pairing';
import type { Marking } from '../scoring/marker';
import { bySource, spanOver, type Edit } from '../text/span';
import {
  capitalised,
  gapBefore,
  isCapitalised,
  punctuationBefore,
  textBefore,
  uncapitalised,
  withApostrophes,
  type Sentence,
} from '../text/words';

/** The index of the written word before which the key's word `j` belongs. */
export function placeFor(j: number, { partners, mistakes }: Marking): number {
  const shifts = mistakes.filter(({ kind }) => kind === 'shift');
  const inside = shifts.find(
    ({ expected }) => !expected.includes(j) && Math.min(...expected) < j && j < Math.max(...expected),
  );
  const counts = (i: number) =>
    inside ? inside.written.includes(i) : !shifts.some(({ written }) => written.includes(i));
  return partners.findLastIndex((partner, i) => partner !== NONE && partner < j && counts(i)) + 1;
}

/** The text of some neighbouring words, on one line. */
export function textOf({ text, words }: Sentence, indices: readonly number[]): string {
  return text.slice(words[indices[0]].start, words[indices[indices.length - 1]].end).replace(/\s+/g, ' ');
}

export function correction(mistake: Mistake, marking: Marking, hasCapitals: boolean): Edit[] {
  const { answer, target } = marking;
  const movesWords = mistake.kind !== 'punctuation' && mistake.kind !== 'case';
  const sides = movesWords ? { ...marking, answer: withApostrophes(answer), target: withApostrophes(target) } : marking;
  const edits = new Corrector(sides, hasCapitals).mend(mistake);
  return joined(edits).flatMap((edit) => sparingLineBreaks(edit, marking.answer.text));
}

class Corrector {
  private readonly answer: Sentence;
  private readonly target: Sentence;

  constructor(
    private readonly marking: Marking,
    private readonly hasCapitals: boolean,
  ) {
    ({ answer: this.answer, target: this.target } = marking);
  }

  mend({ kind, written, expected }: Mistake): Edit[] {
    const [i, j] = [written[0], expected[0]];
    switch (kind) {
      case 'missing':
        return this.insert(textOf(this.target, expected), j);
      case 'extra':
        return this.remove(written);
      case 'shift':
        return [
          ...this.remove(written),
          ...this.insert(this.inside(i, textOf(this.answer, written)), Math.min(...expected)),
        ];
      case 'transposition':
        return written.map((to, k) => this.put(to, this.at(to, this.inside(written[1 - k]))));
      case 'punctuation':
        return [{ ...gapBefore(this.answer, i), text: textBefore(this.target, j) }];
      case 'case':
        return [this.put(i, this.target.words[j].text)];
      default: {
        const { text } = this.target.words[j];
        const keptSmall = this.hasCapitals && j === 0 && i > 0 && !isCapitalised(this.answer.words[i].text);
        return [this.put(i, this.at(i, keptSmall ? uncapitalised(text) : text))];
      }
    }
  }

  private put(i: number, text: string): Edit {
    return { ...spanOver(this.answer.words[i]), text };
  }

  /** Text as it is written at place `i`: with a capital at the start, if the learner or the key has one there. */
  private at(i: number, text: string): string {
    const starts = [this.answer, this.target].some(({ words }) => isCapitalised(words.at(0)?.text ?? ''));
    return i === 0 && this.hasCapitals && starts ? capitalised(text) : text;
  }

  /** Text that starts with written word `i`, as it is written inside a sentence. */
  private inside(i: number, text = this.answer.words[i].text): string {
    const j = this.marking.partners[i];
    const small = this.hasCapitals && i === 0 && j > 0 && !isCapitalised(this.target.words[j].text);
    return small ? uncapitalised(text) : text;
  }

  private insert(text: string, j: number): Edit[] {
    const { words } = this.answer;
    const place = placeFor(j, this.marking);
    if (place === 0)
      return words.length > 0 ? [this.put(0, `${this.at(0, text)} ${this.inside(0)}`)] : [{ start: 0, end: 0, text }];
    const afterPunctuation = place < words.length && punctuationBefore(this.target, j) !== '';
    const offset = afterPunctuation ? words[place].start : words[place - 1].end;
    return [{ start: offset, end: offset, text: afterPunctuation ? `${text} ` : ` ${text}` }];
  }

  private remove(indices: readonly number[]): Edit[] {
    const { words } = this.answer;
    const [first, next] = [indices[0], indices[indices.length - 1] + 1];
    const { start, end } = spanOver(words[first], words[next - 1]);
    if (next === words.length) return [{ start: first > 0 ? words[first - 1].end : start, end, text: '' }];
    if (first === 0) return [{ start, end: words[next].start, text: '' }, this.put(next, this.at(0, words[next].text))];
    const keepsFollowing = punctuationBefore(this.answer, next) !== '';
    return [
      keepsFollowing ? { start: words[first - 1].end, end, text: '' } : { start, end: words[next].start, text: '' },
    ];
  }
}

/** Joins edits that touch, since editors differ in the order in which they apply those. */
function joined(edits: readonly Edit[]): Edit[] {
  const result: Edit[] = [];
  for (const edit of edits.toSorted(bySource)) {
    const last = result.at(-1);
    if (last && last.end >= edit.start)
      result[result.length - 1] = { ...spanOver(last, edit), text: last.text + edit.text };
    else result.push(edit);
  }
  return result;
}

/** An answer's line breaks have `>` signs and comments hidden among them, so an edit across one takes only the words. */
function sparingLineBreaks(edit: Edit, text: string): Edit[] {
  const replaced = text.slice(edit.start, edit.end);
  if (!/[\r\n]/.test(replaced)) return [edit];
  const pieces = Array.from(replaced.matchAll(/\S+(?: \S+)*/g), ({ 0: piece, index }) => ({
    start: edit.start + index,
    end: edit.start + index + piece.length,
    text: '',
  }));
  return joined([{ start: edit.start, end: edit.start, text: edit.text }, ...pieces]);
}
