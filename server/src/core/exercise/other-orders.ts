import type { Marker } from '../scoring/marker';
import { capitalised, textBefore, uncapitalised, type Sentence } from '../text/words';

const ANSWERS_CONSIDERED = 10;

/** Orders that are likely to be right too and that the key lacks, for the teacher to accept or not. */
export function otherOrders(marker: Marker, startsWithName: (sentence: Sentence) => boolean): string[] {
  const { language, vocabulary } = marker;
  const orders = marker.targets.slice(0, ANSWERS_CONSIDERED).flatMap((target) => {
    // Punctuation inside an answer marks clauses, and a phrase moved across one changes its meaning.
    const isOneClause = target.words.every(
      (_, at) =>
        at === 0 || (/^,?\s+$/.test(textBefore(target, at)) && (at < 4 || !textBefore(target, at).includes(','))),
    );
    const ending = textBefore(target, target.words.length);
    if (!isOneClause || ending.includes('?')) return [];

    const words = target.words.map(({ text }) => text);
    if (language.hasCapitals && !startsWithName(target)) words[0] = uncapitalised(words[0]);
    const moves = language.freeMoves?.(target.words.map((_, at) => vocabulary.keyWord(target, at))) ?? [];
    return moves.map(({ first, length, to }) => {
      const text =
        words
          .toSpliced(first, length)
          .toSpliced(to, 0, ...words.slice(first, first + length))
          .join(' ') + ending;
      return language.hasCapitals ? capitalised(text) : text;
    });
  });
  return [...new Set(orders)].filter((order) =>
    marker.mark(order).mistakes.some(({ kind }) => kind === 'shift' || kind === 'transposition'),
  );
}
