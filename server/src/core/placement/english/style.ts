import { splitSentences } from '../../english/sentences';
import { isCapitalised, tokenise, type Word } from '../../english/tokens';

/** The estimate was calibrated on short essays, so no more than this is read. */
export const MOST_WORDS = 400;
/** Far more than those words take. */
const MOST_CHARACTERS = 20_000;

/** The opening of a text. */
export interface Sample {
  /** Its words and numbers. */
  readonly length: number;
  readonly sentences: readonly (readonly Word[])[];
  readonly words: readonly Word[];
}

/** Measures of writing that mean the same in English and in German. */
export interface Style {
  /** How many different words are spelled rightly. */
  readonly range: number;
  readonly wordsInSentence: number;
  /** In 100 words. */
  readonly misspellings: number;
  /** In 100 sentences. */
  readonly missingCapitals: number;
}

const isWord = ({ kind }: Word) => kind === 'word';

/** A clitic, such as the 's of “it's”, is not counted apart from its word. */
const isCounted = ({ kind, lower }: Word) => kind === 'number' || (kind === 'word' && !/^(?:'|n't$)/.test(lower));

export function sampleOf(paragraphs: Iterable<string>): Sample {
  const sentences: (readonly Word[])[] = [];
  let [length, characters] = [0, 0];
  for (const paragraph of paragraphs) {
    const tokens = tokenise(paragraph.slice(0, MOST_CHARACTERS - characters));
    const past = tokens.findIndex((token) => isCounted(token) && ++length > MOST_WORDS);
    sentences.push(...splitSentences(past < 0 ? tokens : tokens.slice(0, past)));
    characters += paragraph.length;
    if (length >= MOST_WORDS || characters >= MOST_CHARACTERS) break;
  }
  return {
    length: Math.min(length, MOST_WORDS),
    sentences: sentences.filter((tokens) => tokens.some(isWord)),
    words: sentences.flat().filter((token) => isWord(token) && isCounted(token)),
  };
}

export function styleOf({ sentences, words }: Sample, isMisspelled: (word: Word) => boolean): Style {
  const right = words.filter((word) => !isMisspelled(word));
  const uncapitalised = sentences.filter(([first]) => isWord(first) && !isCapitalised(first));
  return {
    range: new Set(right.map(({ lower }) => lower)).size,
    wordsInSentence: words.length / sentences.length,
    misspellings: (100 * (words.length - right.length)) / words.length,
    missingCapitals: (100 * uncapitalised.length) / sentences.length,
  };
}

/** The measures as they are weighed. */
export const styleVector = (style: Style): number[] =>
  [style.range, style.wordsInSentence, style.misspellings, style.missingCapitals].map(Math.log1p);
