import type { TaggerModel } from '../../../src/core/english/analyser';
import { chunkWords } from '../../../src/core/english/chunker';
import { bestLabel } from '../../../src/core/english/labeller';
import type { Lexicon } from '../../../src/core/english/lexicon';
import { splitSentences } from '../../../src/core/english/sentences';
import { tagWords } from '../../../src/core/english/tagger';
import { tokenise, type Word } from '../../../src/core/english/tokens';
import { shuffle, type Random } from '../../../src/core/learning/random';
import { Perceptron } from './perceptron';
import { withoutArticles, type Labelled } from './treebank';
import { TagCounts } from './word-classes';

const TAG_BITS = 20;
const CHUNK_BITS = 18;
const EPOCHS = 6;
/** How many sentences of plain text join the treebanks in each epoch of the last round. */
const TAUGHT_PER_EPOCH = 40_000;

/**
 * Trains the tagger and chunker in three rounds. The first knows only the treebanks, and tags plain text to give every
 * word a class. The second adds those classes. The third also learns from the second's reading of plain text, where
 * articles show what is a noun and where its phrase starts, to read the same text without them.
 */
export function trainTagger(treebank: readonly Labelled[], paragraphs: readonly string[], random: Random): TaggerModel {
  const gold = [...treebank, ...treebank.map(withoutArticles)];
  const counts = new TagCounts();
  const first = fit(counts.toLexicon(), () => treebank, random);

  for (const { words, tags } of treebank) words.forEach((word, i) => counts.add(word.hash, tags[i]));
  for (const words of sentencesOf(paragraphs)) {
    tagsOf(words, first).forEach((tag, i) => counts.add(words[i].hash, tag));
  }
  const second = fit(counts.toLexicon(), () => treebank, random);

  const unread = sentencesOf(shuffle([...paragraphs], random));
  const taught = (): Labelled[] => {
    const sentences: Labelled[] = [];
    for (let next = unread.next(); !next.done && sentences.length < TAUGHT_PER_EPOCH; next = unread.next()) {
      const labelled = label(next.value, second);
      sentences.push(sentences.length % 3 === 0 ? labelled : withoutArticles(labelled));
    }
    return sentences;
  };
  return fit(second.lexicon, () => [...gold, ...taught()], random);
}

function* sentencesOf(paragraphs: readonly string[]): Generator<Word[], void> {
  for (const paragraph of paragraphs) yield* splitSentences(tokenise(paragraph));
}

const tagsOf = (words: readonly Word[], model: TaggerModel): number[] =>
  tagWords(words, model.lexicon, (features, labels) => bestLabel(model.tagWeights, features, labels));

function label(words: readonly Word[], model: TaggerModel): Labelled {
  const tags = tagsOf(words, model);
  const chunks = chunkWords(words, tags, (features, labels) => bestLabel(model.chunkWeights, features, labels));
  return { words, tags, chunks };
}

function fit(lexicon: Lexicon, epochOfSentences: () => readonly Labelled[], random: Random): TaggerModel {
  const tagger = new Perceptron(TAG_BITS, random);
  const chunker = new Perceptron(CHUNK_BITS, random);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { words, tags, chunks } of shuffle([...epochOfSentences()], random)) {
      tagWords(words, lexicon, tagger.learning(tags));
      chunkWords(words, tags, chunker.learning(chunks));
    }
  }
  return { lexicon, tagWeights: tagger.averaged(), chunkWeights: chunker.averaged() };
}
