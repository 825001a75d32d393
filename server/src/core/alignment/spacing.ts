import { spanOver } from '../text/span';
import { textBefore, type Sentence, type Word } from '../text/words';

/** Reads a sentence as the other side does, wherever the two differ only in their spacing. */
export const spacedLike = (sentence: Sentence, other: Sentence): Sentence =>
  joinedLike(signedLike(sentence, other), other);

/** A dash before a number may or may not be a minus sign. It is one if the other side has that number with a minus. */
function signedLike(sentence: Sentence, other: Sentence): Sentence {
  if (!other.words.some(({ letters }) => letters.startsWith('−'))) return sentence;
  const words = sentence.words.map((word, at) => {
    const dash = has(other, `−${word.letters}`) && /[\p{Pd}−] ?$/u.exec(textBefore(sentence, at))?.[0];
    return dash
      ? { ...word, start: word.start - dash.length, text: dash + word.text, letters: `−${word.letters}` }
      : word;
  });
  return { text: sentence.text, words };
}

/**
 * Joins neighbouring words that the other side writes as one. A hyphen between them is no difference at all;
 * a space stays in the word's letters.
 */
function joinedLike(sentence: Sentence, other: Sentence): Sentence {
  let joined: Word[] | undefined;
  for (let at = 0; at < sentence.words.length; at++) {
    const run = runAt(sentence, at, other);
    if (run) {
      joined ??= sentence.words.slice(0, at);
      const span = spanOver(sentence.words[at], sentence.words[run.last]);
      joined.push({ ...span, text: sentence.text.slice(span.start, span.end), letters: run.letters });
      at = run.last;
    } else joined?.push(sentence.words[at]);
  }
  return joined ? { text: sentence.text, words: joined } : sentence;
}

const has = ({ words }: Sentence, letters: string) => words.some((word) => word.letters === letters);

/** The words from `first` on that spell one word of the other side, if there are any. */
function runAt(sentence: Sentence, first: number, other: Sentence): { last: number; letters: string } | undefined {
  const { words } = sentence;
  const opening = words[first].letters;
  for (const { letters: whole } of other.words) {
    if (whole.length <= opening.length || !whole.startsWith(opening)) continue;
    let [last, spelled, letters] = [first, opening, opening];
    while (spelled.length < whole.length && whole.startsWith(spelled) && ++last < words.length) {
      const gap = textBefore(sentence, last);
      // Between digits a comma is part of the word: “May 5,2020”.
      const mark = /^[.,:] /.test(gap) && whole[spelled.length] === gap[0] ? gap[0] : '';
      spelled += mark + words[last].letters;
      letters += mark + (/\s/.test(gap) ? ' ' : '') + words[last].letters;
    }
    const isApartToo = () => words.slice(first, last + 1).every((word) => has(other, word.letters));
    if (spelled === whole && !has(sentence, whole) && !isApartToo()) return { last, letters };
  }
  return undefined;
}
