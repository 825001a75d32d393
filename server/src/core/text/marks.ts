// Punctuation that is not compared, but goes wherever its words go.
import { OPENING_QUOTES, textBefore, type Sentence } from './words';

const APOSTROPHE_AFTER = /^['’׳](?!['’׳])/;
const OPENS_QUOTATION = /(?:^|[\s([])['‘’‚׳]/;
/** Initials, and the English abbreviations that seldom end a sentence. */
const ABBREVIATION = /^(?:(?:\p{L}\. ?)+\p{L}|Mrs?|Ms|Dr|Prof|St)$/u;
const OPENER = new RegExp(String.raw`(?:(?<=^|\s)[${OPENING_QUOTES}'‘”״]|[([])$`);
const CLOSER = /^["'’“”»״)\]]/;
/** Hebrew opens a quotation after the word's particles. In an acronym, the mark stands before the last letter. */
const OPENS_INSIDE = new RegExp(String.raw`^[ובכלמהש]{1,4}[${OPENING_QUOTES}”״]\p{L}{2}`, 'u');

/** Widens each word over an abbreviation's last dot or a final apostrophe: p.m., boys’, סנדוויץ׳. */
export function withOwnMarks(sentence: Sentence): Sentence {
  const hasQuotation = OPENS_QUOTATION.test(sentence.text);
  return widened(sentence, (at) => {
    const after = textBefore(sentence, at + 1);
    const hasDot = after.startsWith('.') && ABBREVIATION.test(sentence.words[at].text);
    return [false, hasDot || (!hasQuotation && APOSTROPHE_AFTER.test(after))];
  });
}

/** Widens words over the quotation marks or brackets that hold just one of them, or just the `phrase`. */
export function withEnclosures(sentence: Sentence, phrase: readonly number[]): Sentence {
  const opens = (at: number) => OPENER.test(sentence.text.slice(0, sentence.words[at].start).slice(-2));
  const closes = (at: number) => CLOSER.test(textBefore(sentence, at + 1));
  const isEnclosed = (first: number, last: number) =>
    (opens(first) || OPENS_INSIDE.test(sentence.words[first].text)) && closes(last);
  const [first, last] = [phrase[0], phrase[phrase.length - 1]];
  const isWhole = phrase.length > 1 && isEnclosed(first, last);
  return widened(sentence, (at) => {
    const isAlone = isEnclosed(at, at);
    return [opens(at) && (isAlone || (isWhole && at === first)), isAlone || (isWhole && at === last)];
  });
}

function widened({ text, words }: Sentence, sidesOf: (at: number) => [boolean, boolean]): Sentence {
  return {
    text,
    words: words.map((word, at) => {
      const [before, after] = sidesOf(at);
      const [start, end] = [word.start - Number(before), word.end + Number(after)];
      return before || after ? { ...word, start, end, text: text.slice(start, end) } : word;
    }),
  };
}
