import { withoutPoints } from '../hebrew/letters';
import { spanOver, type Span } from '../text/span';
import { normalise, toSentence } from '../text/words';

const wordsOf = (text: string) => toSentence(text, (word) => withoutPoints(normalise(word)).toLowerCase()).words;

/** Where each tile of a word bank stands in an answer, if it is used. A word of the answer uses up one tile. */
export function placesOfTiles(tiles: readonly string[], answer: string): (Span | undefined)[] {
  const written = wordsOf(answer);
  const free = new Set(written.keys());
  const places = tiles.map((): Span | undefined => undefined);
  // A hyphenated pair goes first, since another tile may be one of its words.
  const longestFirst = tiles
    .map((tile, at) => ({ at, words: wordsOf(tile) }))
    .sort((a, b) => b.words.length - a.words.length);
  for (const { at, words } of longestFirst) {
    const first = [...free].find((i) =>
      words.every(({ letters }, k) => free.has(i + k) && written[i + k].letters === letters),
    );
    if (first === undefined || words.length === 0) continue;
    for (const k of words.keys()) free.delete(first + k);
    places[at] = spanOver(written[first], written[first + words.length - 1]);
  }
  return places;
}
