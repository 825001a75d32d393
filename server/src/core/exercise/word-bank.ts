import { hashText } from '../learning/hash';
import { mean } from '../learning/metrics';
import { seededRandom, shuffle } from '../learning/random';
import type { Marker } from '../scoring/marker';
import { withOwnMarks } from '../text/marks';
import { capitalised, textBefore, uncapitalised, type Sentence } from '../text/words';

/** The words of an answer as a learner moves them about. Each of “well-known”, “and/or” and “Ph.D” is one tile. */
export function tilesOf(bare: Sentence): string[] {
  const sentence = withOwnMarks(bare);
  const tiles: string[] = [];
  for (const [at, { text }] of sentence.words.entries()) {
    const gap = textBefore(sentence, at);
    const isJoined = at > 0 && (/^[\p{Pd}/&]$/u.test(gap) || (gap === '.' && text.length === 1));
    if (isJoined) tiles[tiles.length - 1] += gap + text;
    else tiles.push(text);
  }
  return tiles;
}

/** Repeatable shuffles that depend on the words alone, so that nothing of their right order can be read back. */
function* shuffles(tiles: readonly string[], count: number): Generator<string[]> {
  const sorted = tiles.toSorted();
  const random = seededRandom(hashText(sorted.join(' ')));
  for (let made = 0; made < count; made++) yield shuffle([...sorted], random);
}

const TRIES = 200;

/**
 * The words of the best answer in an order that is not correct and, where possible, is not correct backwards either.
 * It is empty if every order is correct. The first word loses its telltale capital unless `isName`.
 */
export function wordBank(marker: Marker, isName: (sentence: Sentence) => boolean): string[] {
  const [best] = marker.targets;
  const tiles = tilesOf(best);
  const plain = uncapitalised(tiles[0]);
  if (marker.language.hasCapitals && tiles[0] === capitalised(tiles[0].toLowerCase()) && !isName(best))
    tiles[0] = plain;

  const isCorrect = (order: string[]) =>
    marker.mark(order.join(' ')).mistakes.every(({ kind }) => ['variant', 'case', 'punctuation'].includes(kind));
  let wrong: string[] = [];
  for (const order of shuffles(tiles, TRIES)) {
    if (isCorrect(order)) continue;
    if (!isCorrect(order.toReversed())) return order;
    wrong = order;
  }
  return wrong;
}

const SAMPLES = 12;

/** What the words of the bank earn in a random order. */
export const chanceScore = (marker: Marker): number =>
  mean(Array.from(shuffles(tilesOf(marker.targets[0]), SAMPLES), (order) => marker.mark(order.join(' ')).score));
