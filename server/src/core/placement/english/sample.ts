import { splitSentences } from '../../english/sentences';
import { tokenise, type Word } from '../../english/tokens';

export const FEWEST_WORDS = 50;
/** The estimate was calibrated on short essays, so no more than this is read. */
export const MOST_WORDS = 400;
/** Far more than those words take. */
export const MOST_CHARACTERS = 20_000;

export interface SampledSentence {
  readonly text: string;
  readonly tokens: readonly Word[];
}

/** The opening of a text. */
export interface Sample {
  /** Its words and numbers. */
  readonly length: number;
  readonly sentences: readonly SampledSentence[];
  readonly words: readonly Word[];
}

const isWord = ({ kind }: Word) => kind === 'word';

/** A clitic, such as the 's of “it's”, is not counted apart from its word. */
const isCounted = ({ kind, lower }: Word) => kind === 'number' || (kind === 'word' && !/^(?:'|n't$)/.test(lower));

export function sampleOf(paragraphs: Iterable<string>, mostWords = MOST_WORDS): Sample {
  const sentences: SampledSentence[] = [];
  const words: Word[] = [];
  let [length, characters] = [0, 0];
  for (const paragraph of paragraphs) {
    const all = tokenise(paragraph.slice(0, MOST_CHARACTERS - characters));
    const past = all.findIndex((token) => isCounted(token) && ++length > mostWords);
    for (const tokens of splitSentences(past < 0 ? all : all.slice(0, past))) {
      if (!tokens.some(isWord)) continue;
      sentences.push({ text: paragraph.slice(tokens[0].start, tokens[tokens.length - 1].end), tokens });
      words.push(...tokens.filter((token) => isWord(token) && isCounted(token)));
    }
    characters += paragraph.length;
    if (length >= mostWords || characters >= MOST_CHARACTERS) break;
  }
  return { length: Math.min(length, mostWords), sentences, words };
}

/** A longer run of words with no stop is not waiting for one. */
const LONGEST_UNFINISHED = 40;

/** Leaves out a last sentence that is still being typed, if enough is left, so that the level does not flicker. */
export function settled(sample: Sample): Sample {
  const last = sample.sentences.at(-1);
  if (!last || sample.length === MOST_WORDS || last.tokens.some(({ lower }) => /^[.!?]/.test(lower))) return sample;
  const unfinished = last.tokens.filter(isCounted);
  const length = sample.length - unfinished.length;
  if (length < FEWEST_WORDS || unfinished.length > LONGEST_UNFINISHED) return sample;
  const words = sample.words.slice(0, sample.words.length - unfinished.filter(isWord).length);
  return { length, words, sentences: sample.sentences.slice(0, -1) };
}

/** Tells, with no model, whether a text has enough words for an estimate. */
export const isLongEnough = (paragraphs: Iterable<string>): boolean =>
  sampleOf(paragraphs, FEWEST_WORDS).length === FEWEST_WORDS;
