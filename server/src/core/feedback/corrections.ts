// The edits that mend one mistake in an answer, with capitals and punctuation kept right.
import type { Mistake } from '../alignment/mistakes';
import { NONE } from '../alignment/pairing';
import type { Marking } from '../scoring/marker';
import { withEnclosures, withOwnMarks } from '../text/marks';
import { applyEdits, bySource, spanOver, type Edit } from '../text/span';
import {
  capitalised,
  endsSentence,
  gapBefore,
  isCapitalised,
  OPENING_QUOTES,
  punctuationBefore,
  textBefore,
  uncapitalised,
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
  const { kind, written, expected } = mistake;
  const movesWords = kind !== 'punctuation' && kind !== 'case';
  const isPhrase = kind === 'shift' || kind === 'missing';
  const whole = (sentence: Sentence, indices: readonly number[]) =>
    movesWords ? withEnclosures(withOwnMarks(sentence), isPhrase ? indices : []) : sentence;
  const [answer, target] = [whole(marking.answer, written), whole(marking.target, expected)];
  const edits = new Corrector({ ...marking, answer, target }, hasCapitals).mend(mistake);
  const stop = movesWords ? finalStop(edits, answer.text) : [];
  return joined([...edits, ...stop]).flatMap((edit) => sparingLineBreaks(edit, answer.text));
}

/** An abbreviation's dot also ends a sentence, so moving it to or from the end would leave two stops or none. */
function finalStop(edits: readonly Edit[], text: string): Edit[] {
  if (!/[^.]\.$/.test(text)) return [];
  const [mended, end] = [applyEdits(text, joined(edits)), text.length];
  if (mended.endsWith('..')) return [{ start: end - 1, end, text: '' }];
  return mended.endsWith('.') ? [] : [{ start: end, end, text: '.' }];
}

const ENDS_WITH_OPENER = new RegExp(String.raw`\s[${OPENING_QUOTES}([]$`);
const BEFORE_CAPITAL = new RegExp(String.raw`\p{Sentence_Terminal}|\s[${OPENING_QUOTES}]$`, 'u');
const CLOSERS = /^["”“»)\]]+(?=\P{L}*$)/u;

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
    const { words } = this.answer;
    // Two words may touch, as in “7p.m.”, but others in their place would run into one.
    const [before, after] = [i, i + 1].map((at) => (at > 0 && words.at(at)?.start === words[at - 1].end ? ' ' : ''));
    return { ...spanOver(words[i]), text: before + text + after };
  }

  /** Text as it is written at place `i`: with a capital at the start, if the learner or the key has one there. */
  private at(i: number, text: string): string {
    const starts = [this.answer, this.target].some(({ words }) => isCapitalised(words.at(0)?.text ?? ''));
    return this.opens(i) && (starts || i > 0) ? capitalised(text) : text;
  }

  /** Whether written word `i` starts a sentence or a quotation, in a language where that takes a capital. */
  private opens(i: number): boolean {
    const follows = BEFORE_CAPITAL.test(textBefore(this.answer, i));
    return this.hasCapitals && (i === 0 || (follows && isCapitalised(this.answer.words[i].text)));
  }

  /** Text that starts with written word `i`, as it is written inside a sentence. */
  private inside(i: number, text = this.answer.words[i].text): string {
    const j = this.marking.partners[i];
    const small = this.opens(i) && j > 0 && !isCapitalised(this.target.words[j].text);
    return small ? uncapitalised(text) : text;
  }

  private insert(text: string, j: number): Edit[] {
    const { words } = this.answer;
    const place = placeFor(j, this.marking);
    if (place === 0)
      return words.length > 0 ? [this.put(0, `${this.at(0, text)} ${this.inside(0)}`)] : [{ start: 0, end: 0, text }];
    const afterPunctuation = place < words.length && punctuationBefore(this.target, j) !== '';
    if (afterPunctuation) return [this.put(place, `${this.at(place, text)} ${this.inside(place)}`)];
    const closers = CLOSERS.test(textBefore(this.target, j)) ? CLOSERS.exec(textBefore(this.answer, place)) : null;
    const offset = words[place - 1].end + (closers?.[0].length ?? 0);
    return [{ start: offset, end: offset, text: ` ${text}` }];
  }

  private remove(indices: readonly number[]): Edit[] {
    const { words } = this.answer;
    const [first, next] = [indices[0], indices[indices.length - 1] + 1];
    const { start, end } = spanOver(words[first], words[next - 1]);
    if (next === words.length) return [{ start: first > 0 ? words[first - 1].end : start, end, text: '' }];
    const isFirst = first === 0 || ENDS_WITH_OPENER.test(textBefore(this.answer, first));
    if (isFirst || (this.opens(first) && !endsSentence(this.answer, next)))
      return [{ start, end: words[next].start, text: '' }, this.put(next, this.at(first, words[next].text))];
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
