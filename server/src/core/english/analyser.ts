import { chunkWords, phrasesOf, type NounPhrase } from './chunker';
import { bestLabel, type Choose } from './labeller';
import { isKnown, type Lexicon } from './lexicon';
import { splitSentences } from './sentences';
import { tagWords } from './tagger';
import { TAGS, type Tag } from './tags';
import { isArticle, tokenise, type Word } from './tokens';

export interface Token extends Word {
  readonly tag: Tag;
}

/** A sentence's words with their tags and noun phrases. */
export interface Reading {
  readonly tokens: readonly Token[];
  readonly phrases: readonly NounPhrase[];
}

/** A sentence, read as it is written. */
export interface Sentence extends Reading {
  /**
   * The sentence read again with its articles left out, so that neither tags nor phrases depend on which article the
   * writer chose. Articles are judged from this reading.
   */
  readonly bare: Reading;
}

/** A paragraph, analysed once for all English checks. Every span points into `text`. */
export interface Analysis {
  readonly text: string;
  readonly sentences: readonly Sentence[];
}

export interface TaggerModel {
  readonly lexicon: Lexicon;
  readonly tagWeights: Int8Array;
  readonly chunkWeights: Int8Array;
}

/** Turns English text into sentences, tokens, Penn tags and noun phrases. */
export class EnglishAnalyser {
  readonly lexicon: Lexicon;
  private readonly chooseTag: Choose;
  private readonly chooseChunk: Choose;

  constructor({ lexicon, tagWeights, chunkWeights }: TaggerModel) {
    this.lexicon = lexicon;
    this.chooseTag = (features, labels) => bestLabel(tagWeights, features, labels);
    this.chooseChunk = (features, labels) => bestLabel(chunkWeights, features, labels);
  }

  analyse(text: string): Analysis {
    return { text, sentences: splitSentences(tokenise(text), text).map((words) => this.readSentence(words)) };
  }

  /** Tags and chunks one sentence's words, in whatever order they are given. */
  read(words: readonly Word[]): Reading {
    const tags = tagWords(words, this.lexicon, this.chooseTag);
    const tokens = words.map(({ start, end, text, lower, hash, kind }, i) => {
      return { start, end, text, lower, hash, kind, tag: TAGS[tags[i]] };
    });
    return { tokens, phrases: phrasesOf(chunkWords(words, tags, this.chooseChunk)) };
  }

  /** Reads a sentence with its articles left out. */
  readBare(words: readonly Word[]): Reading {
    return this.read(words.filter((_, i) => !isArticle(words, i)));
  }

  /** Whether the training corpus has the word often enough for it to be no misspelling. */
  knows(word: Word): boolean {
    return isKnown(this.lexicon, word.hash);
  }

  private readSentence(words: readonly Word[]): Sentence {
    const written = this.read(words);
    const bare = words.some((_, i) => isArticle(words, i)) ? this.readBare(words) : written;
    return { tokens: written.tokens, phrases: written.phrases, bare };
  }
}
