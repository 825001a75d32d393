import { spanOver } from '../text/span';
import { textBefore, type Sentence, type Word } from '../text/words';

/**
 * Joins two neighbouring words that the other side writes as one. A hyphen between them is no difference at all;
 * a space stays in the word's letters.
 */
export function joinedLike(sentence: Sentence, other: Sentence): Sentence {
  const has = ({ words }: Sentence, letters: string) => words.some((word) => word.letters === letters);
  const joins = (word: Word, first: Word, second: Word) =>
    word.letters.length === first.letters.length + second.letters.length &&
    word.letters.startsWith(first.letters) &&
    word.letters.endsWith(second.letters);

  const words: Word[] = [];
  for (let at = 0; at < sentence.words.length; at++) {
    const [first, second] = [sentence.words[at], sentence.words.at(at + 1)];
    const whole = second && other.words.find((word) => joins(word, first, second));
    if (!whole || has(sentence, whole.letters) || (has(other, first.letters) && has(other, second.letters))) {
      words.push(first);
      continue;
    }
    const span = spanOver(first, second);
    const letters = /\s/.test(textBefore(sentence, ++at)) ? `${first.letters} ${second.letters}` : whole.letters;
    words.push({ ...span, text: sentence.text.slice(span.start, span.end), letters });
  }
  return words.length === sentence.words.length ? sentence : { text: sentence.text, words };
}
