import { combine } from '../learning/hash';
import type { Choose } from './labeller';
import { classOf, type Lexicon } from './lexicon';
import { isCapitalised, isOpening, type Word } from './tokens';

const EDGE = -1;
const features = new Int32Array(28);

const Shape = { lower: 0, opening: 1, capitalised: 2, capitals: 3, number: 4, other: 5 } as const;

/** An opening word's capital is hidden: it would tell that no article stood before the word. */
function shapeOf(words: readonly Word[], index: number): number {
  const word = words[index];
  if (word.kind !== 'word') return word.kind === 'number' ? Shape.number : Shape.other;
  const capitalised = isCapitalised(word);
  if (capitalised && word.text.length > 1 && word.text === word.text.toUpperCase()) return Shape.capitals;
  if (isOpening(words, index)) return Shape.opening;
  return capitalised ? Shape.capitalised : Shape.lower;
}

/** The hash of a word's last letters. */
function suffixHash({ lower }: Word, length: number): number {
  let hash = length;
  for (let i = Math.max(lower.length - length, 0); i < lower.length; i++)
    hash = Math.imul(hash, 131) + lower.charCodeAt(i);
  return hash | 0;
}

/** Gives each word of a sentence the id of its Penn tag, from left to right. */
export function tagWords(words: readonly Word[], lexicon: Lexicon, choose: Choose): number[] {
  const classes = words.map((word) => classOf(lexicon, word.hash));
  const shapes = words.map((_, i) => shapeOf(words, i));
  const tags: number[] = [];
  const inside = (i: number) => i >= 0 && i < words.length;
  const wordAt = (i: number) => (inside(i) ? words[i].hash : EDGE);
  const classAt = (i: number) => (inside(i) ? classes[i].signature : EDGE);
  const usualAt = (i: number) => (inside(i) ? classes[i].usualTag + 1 : EDGE);
  const shapeAt = (i: number) => (inside(i) ? shapes[i] : EDGE);
  const tagAt = (i: number) => (i >= 0 ? tags[i] : EDGE);

  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    const candidates =
      shapes[i] === Shape.lower || word.kind !== 'word' ? classes[i].tags : classes[i].tagsIfCapitalised;
    if (candidates.length === 1) {
      tags.push(candidates[0]);
      continue;
    }
    const before = tagAt(i - 1);
    const twoBefore = combine(before, tagAt(i - 2));
    const touching =
      Number(inside(i - 1) && words[i - 1].end === word.start) + 2 * Number(words.at(i + 1)?.start === word.end);
    features[0] = word.hash;
    features[1] = combine(classAt(i), shapes[i]);
    features[2] = suffixHash(word, 1);
    features[3] = suffixHash(word, 2);
    features[4] = suffixHash(word, 3);
    features[5] = suffixHash(word, 4);
    features[6] = word.lower.includes('-') ? usualAt(i + 1) + 2 : 0;
    features[7] = combine(combine(shapeAt(i - 1), shapes[i]), shapeAt(i + 1));
    features[8] = before;
    features[9] = twoBefore;
    features[10] = combine(before, word.hash);
    features[11] = combine(before, classAt(i));
    features[12] = wordAt(i - 1);
    features[13] = wordAt(i - 2);
    features[14] = wordAt(i + 1);
    features[15] = wordAt(i + 2);
    features[16] = combine(wordAt(i - 1), word.hash);
    features[17] = combine(word.hash, wordAt(i + 1));
    features[18] = combine(classAt(i + 1), shapeAt(i + 1));
    features[19] = combine(usualAt(i + 1), usualAt(i + 2));
    features[20] = combine(before, usualAt(i + 1));
    features[21] = combine(word.hash, usualAt(i + 1));
    features[22] = combine(usualAt(i), classAt(i + 1));
    features[23] = combine(wordAt(i - 2), before);
    features[24] = combine(twoBefore, tagAt(i - 3));
    features[25] = combine(word.hash, word.kind === 'punctuation' ? touching : shapes[i]);
    features[26] = combine(twoBefore, usualAt(i));
    features[27] = combine(wordAt(i - 1), usualAt(i));
    for (let template = 0; template < features.length; template++)
      features[template] = combine(template + 1, features[template]);
    tags.push(choose(features, candidates, i));
  }
  return tags;
}
