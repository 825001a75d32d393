import { spanOver } from '../text/span';
import { textBefore, type Sentence, type Word } from '../text/words';

/**
 * Joins two neighbouring words that the other side writes as one. A hyphen between them is no difference at all;
 * a space stays in the word's letters.
 */
export function joinedLike(sentence: Sentence, other: Sentence): Sentence {
  let joined: Word[] | undefined;
  for (let at = 0; at < sentence.words.length; at++) {
    const first = sentence.words[at];
    const second = sentence.words.at(at + 1);
    if (
      !second ||
      !isOneWordIn(other, first.letters, second.letters) ||
      has(sentence, first.letters + second.letters)
    ) {
      joined?.push(first);
      continue;
    }
    joined ??= sentence.words.slice(0, at);
    const span = spanOver(first, second);
    const letters = first.letters + (/\s/.test(textBefore(sentence, ++at)) ? ' ' : '') + second.letters;
    joined.push({ ...span, text: sentence.text.slice(span.start, span.end), letters });
  }
  return joined ? { text: sentence.text, words: joined } : sentence;
}

const has = ({ words }: Sentence, letters: string) => words.some((word) => word.letters === letters);

function isOneWordIn(sentence: Sentence, first: string, second: string): boolean {
  for (const { letters } of sentence.words) {
    const joins =
      letters.length === first.length + second.length && letters.startsWith(first) && letters.endsWith(second);
    if (joins) return !has(sentence, first) || !has(sentence, second);
  }
  return false;
}
