import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Chunk } from '../../../src/core/english/chunker';
import { TAG_IDS, type Tag } from '../../../src/core/english/tags';
import { isArticle, tokenise, type Word } from '../../../src/core/english/tokens';
import { overlaps, type Span } from '../../../src/core/text/span';
import { parseConllu, type TreebankSentence, type TreebankWord } from '../../../src/formats/corpora/conllu';
import { readData } from '../../files';

/** A sentence in Seder's own tokens, with a tag id and a chunk label for each. */
export interface Labelled {
  readonly words: readonly Word[];
  readonly tags: readonly number[];
  readonly chunks: readonly number[];
}

const RENAMED: Partial<Record<string, Tag>> = { ADD: 'NNP', AFX: 'JJ', GW: 'NN', LS: 'CD', NFP: 'SYM', '"': "''" };
const NOMINALS = new Set(['NOUN', 'PROPN', 'PRON', 'NUM']);
const PREMODIFIERS = new Set(['det', 'det:predet', 'amod', 'compound', 'nummod', 'nmod:poss', 'nmod:desc']);

/** Reads the CoNLL-U files whose names match, from `folder` and the folders in it. */
export function readTreebanks(folder: string, names: RegExp): Labelled[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.includes('.conllu') && names.test(file))
    .sort()
    .flatMap((file) => parseConllu(readData(join(folder, file))).map(relabel));
}

/** The same sentence without its articles. */
export function withoutArticles({ words, tags, chunks }: Labelled): Labelled {
  const kept = words.map((_, i) => i).filter((i) => !isArticle(words, i));
  const opens = (i: number) => chunks[i] === Chunk.inside && isArticle(words, i - 1) && chunks[i - 1] === Chunk.first;
  return {
    words: kept.map((i) => words[i]),
    tags: kept.map((i) => tags[i]),
    chunks: kept.map((i) => (opens(i) ? Chunk.first : chunks[i])),
  };
}

/** Tokenises a treebank's sentence as Seder would, and carries its annotation over. */
export function relabel(sentence: TreebankSentence): Labelled {
  let text = '';
  const gold: (TreebankWord & Span)[] = [];
  for (const token of sentence.tokens) {
    for (const word of token.words) {
      gold.push({ ...word, start: text.length, end: text.length + word.form.length });
      text += word.form;
    }
    if (token.spaceAfter) text += ' ';
  }
  const phraseOf = findPhrases(gold);
  const words = tokenise(text);
  const covered = words.map((word) => gold.filter((part) => overlaps(part, word)));
  const phrases = covered.map((parts) => phraseOf[governor(parts).id - 1]);
  return {
    words,
    tags: covered.map((parts) => TAG_IDS[tagOf(parts)]),
    chunks: phrases.map((id, i) => (id === 0 ? Chunk.outside : id === phrases[i - 1] ? Chunk.inside : Chunk.first)),
  };
}

/** Of the treebank's words in one token, the one that the others depend on. */
const governor = (parts: readonly TreebankWord[]): TreebankWord =>
  parts.find((part) => !parts.some(({ id }) => id === part.head)) ?? parts[0];

function tagOf(parts: readonly TreebankWord[]): Tag {
  const { xpos, relation } = governor(parts);
  const hyphenatedModifier = parts.length > 2 && (relation === 'amod' || (relation === 'compound' && xpos !== 'NNP'));
  if (hyphenatedModifier) return 'JJ';
  // The treebanks differ on the preposition “to”.
  if (xpos === 'TO' && relation === 'case') return 'IN';
  return xpos in TAG_IDS ? (xpos as Tag) : (RENAMED[xpos] ?? 'SYM');
}

/** For each word, the id of the head of the base noun phrase that it lies in, or 0. */
function findPhrases(words: readonly TreebankWord[]): number[] {
  const phraseOf = words.map(() => 0);
  const modifies = (word: TreebankWord, head: TreebankWord): boolean => {
    if (word.head === 0 || word.id >= head.id) return false;
    return word.head === head.id ? PREMODIFIERS.has(word.relation) : modifies(words[word.head - 1], head);
  };
  for (const head of words.toReversed()) {
    const determined = words.some((word) => word.head === head.id && word.relation === 'det');
    const standsAlone = NOMINALS.has(head.upos) || determined || (head.upos === 'DET' && head.relation !== 'det');
    if (phraseOf[head.id - 1] !== 0 || !standsAlone) continue;
    const endsName = head.relation === 'flat' && head.upos === 'PROPN';
    const anchor = endsName ? words[head.head - 1] : head;
    const leftmost = words.find((word) => modifies(word, anchor)) ?? anchor;
    for (let i = head.id - 1; i >= leftmost.id - 1; i--) {
      phraseOf[i] = head.id;
      if (words[i].xpos === 'POS') break;
    }
  }
  return phraseOf;
}
