import { classOf, type Lexicon } from '../../../src/core/english/lexicon';
import { splitSentences } from '../../../src/core/english/sentences';
import { tokenise, type Word } from '../../../src/core/english/tokens';
import { sum } from '../../../src/core/learning/metrics';
import { isEncyclopedia, readCorpus } from '../../english/corpus';
import { NgramModel } from './ngrams';

/** A word this common is a class of its own. */
const COMMON_SHARE = 1 / 4000;
/** The models have room for about this much text. */
const MAX_TOKENS = 45_000_000;

/** A sentence as one language model reads it. */
export interface View {
  readonly model: NgramModel;
  readonly symbols: readonly number[];
  /** The log probability of each symbol, and then of the sentence's end. */
  readonly logs: readonly number[];
}

/** Two language models of native text: one of words, and one of common words and the others' usual tags. */
export class Fluency {
  private readonly words = new NgramModel(3, 26);
  private readonly classes = new NgramModel(4, 25);
  private readonly commonCount: number;

  constructor(
    folder: string,
    private readonly lexicon: Lexicon,
  ) {
    const sentences: number[][] = [];
    let tokens = 0;
    for (const { paragraphs } of readCorpus(folder, 'training', (genre) => Number(!isEncyclopedia(genre)))) {
      if (tokens > MAX_TOKENS) break;
      for (const words of paragraphs.flatMap((paragraph) => splitSentences(tokenise(paragraph)))) {
        sentences.push(words.map(({ hash }) => hash));
        tokens += words.length;
      }
    }
    this.commonCount = tokens * COMMON_SHARE;
    for (const hashes of sentences) this.words.add(hashes);
    for (const hashes of sentences) this.classes.add(this.classesOf(hashes));
  }

  viewsOf(words: readonly Word[]): [words: View, classes: View] {
    const hashes = words.map(({ hash }) => hash);
    return [viewOf(this.words, hashes), viewOf(this.classes, this.classesOf(hashes))];
  }

  private classesOf(hashes: readonly number[]): number[] {
    return hashes.map((hash, i) =>
      this.words.count(hashes, i, 1) >= this.commonCount ? hash : ~classOf(this.lexicon, hash).usualTag,
    );
  }
}

const viewOf = (model: NgramModel, symbols: readonly number[]): View => ({
  model,
  symbols,
  logs: Array.from({ length: symbols.length + 1 }, (_, at) => model.logProbability(symbols, at, at + 1)),
});

/** How much likelier a sentence becomes, as a log, when its symbols from `start` up to `end` are replaced. */
export function gainOf(
  { model, symbols, logs }: View,
  start: number,
  end: number,
  replacement: readonly number[],
): number {
  const reach = model.order - 1;
  const changed = symbols.toSpliced(start, end - start, ...replacement);
  return model.logProbability(changed, start, start + replacement.length + reach) - sum(logs.slice(start, end + reach));
}
