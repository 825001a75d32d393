import { combine } from '../learning/hash';
import type { Choose } from './labeller';
import type { Word } from './tokens';

/**
 * A base noun phrase, by its tokens' places in the sentence: determiners and modifiers, then the head, which is its last
 * token. A possessive ending opens the next phrase, as its determiner: `[the man] ['s hat]`.
 */
export interface NounPhrase {
  readonly first: number;
  readonly head: number;
}

export const Chunk = { outside: 0, first: 1, inside: 2 } as const;

const AFTER_OUTSIDE = [Chunk.outside, Chunk.first];
const ANY = [Chunk.outside, Chunk.first, Chunk.inside];
const EDGE = -1;
const features = new Int32Array(14);

/** Labels each word as outside a noun phrase, first in one, or further inside. */
export function chunkWords(words: readonly Word[], tags: readonly number[], choose: Choose): number[] {
  const labels: number[] = [];
  const wordAt = (i: number) => (i >= 0 && i < words.length ? words[i].hash : EDGE);
  const tagAt = (i: number) => (i >= 0 && i < words.length ? tags[i] : EDGE);

  for (let i = 0; i < words.length; i++) {
    const before = i > 0 ? labels[i - 1] : Chunk.outside;
    const withPrevious = combine(tagAt(i - 1), tags[i]);
    const withNext = combine(tags[i], tagAt(i + 1));
    features[0] = tags[i];
    features[1] = withPrevious;
    features[2] = withNext;
    features[3] = combine(withPrevious, tagAt(i + 1));
    features[4] = combine(withPrevious, tagAt(i - 2));
    features[5] = combine(withNext, tagAt(i + 2));
    features[6] = combine(combine(withNext, tagAt(i + 2)), tagAt(i + 3));
    features[7] = combine(wordAt(i), tags[i]);
    features[8] = combine(wordAt(i - 1), tags[i]);
    features[9] = combine(wordAt(i), tagAt(i + 1));
    features[10] = combine(wordAt(i), tagAt(i - 1));
    features[11] = combine(wordAt(i + 1), tags[i]);
    features[12] = combine(wordAt(i - 1), wordAt(i));
    features[13] = combine(wordAt(i), wordAt(i + 1));
    for (let template = 0; template < features.length; template++) {
      features[template] = combine(template * ANY.length + before + 1, features[template]);
    }
    labels.push(choose(features, before === Chunk.outside ? AFTER_OUTSIDE : ANY, i));
  }
  return labels;
}

export function phrasesOf(labels: readonly number[]): NounPhrase[] {
  const phrases: NounPhrase[] = [];
  for (let first = 0; first < labels.length; first++) {
    if (labels[first] !== Chunk.first) continue;
    let head = first;
    while (head + 1 < labels.length && labels[head + 1] === Chunk.inside) head++;
    phrases.push({ first, head });
  }
  return phrases;
}
