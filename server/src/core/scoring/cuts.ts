import { endsSentence, type Sentence } from '../text/words';

/** A place in an answer and the matching place in its correction, each as the number of words before it. */
export interface Cut {
  readonly written: number;
  readonly expected: number;
}

/** A stretch with more words than this may end inside a sentence. */
const LONG = 40;
/** A stretch with more words than this is parted, even where the two texts have nothing in common. */
const LONGEST = 100;

/** Cuts two versions of a text into matching stretches, by sentences where it can. Both ends are cuts. */
export function cutAlike(written: Sentence, expected: Sentence): Cut[] {
  const end = { written: written.words.length, expected: expected.words.length };
  const anchors = [...longestRising(sharedGaps(written, expected)), end];
  const cuts: Cut[] = [{ written: 0, expected: 0 }];
  for (const [at, anchor] of anchors.entries()) {
    const last = cuts[cuts.length - 1];
    if (anchor !== end && !endsSentence(expected, anchor.expected) && wordsBetween(last, anchors[at + 1]) <= LONG)
      continue;
    cuts.push(...evenCuts(last, anchor), anchor);
  }
  return cuts;
}

const wordsBetween = (from: Cut, to: Cut) => Math.max(to.written - from.written, to.expected - from.expected);

/** Parts a stretch that is too long. The words beside its ends are known to match, and stay in the outer parts. */
function evenCuts(from: Cut, to: Cut): Cut[] {
  const parts = Math.ceil(wordsBetween(from, to) / LONGEST);
  const along = (side: keyof Cut, part: number) =>
    Math.min(to[side], from[side] + 1 + Math.round((Math.max(0, to[side] - from[side] - 2) * part) / parts));
  return Array.from({ length: parts - 1 }, (_, at) => ({
    written: along('written', at + 1),
    expected: along('expected', at + 1),
  }));
}

/** The gaps that have the same word before them and the same word after them in both texts. Repeats pair off in order. */
function sharedGaps(written: Sentence, expected: Sentence): Cut[] {
  const around = ({ words }: Sentence, at: number) => `${words[at - 1].letters} ${words[at].letters}`;
  const places = new Map<string, number[]>();
  for (let at = expected.words.length - 1; at > 0; at--) {
    const pair = around(expected, at);
    if (!places.get(pair)?.push(at)) places.set(pair, [at]);
  }
  const gaps: Cut[] = [];
  for (let at = 1; at < written.words.length; at++) {
    const place = places.get(around(written, at))?.pop();
    if (place !== undefined) gaps.push({ written: at, expected: place });
  }
  return gaps;
}

/** The most cuts that do not cross, by patience sorting. They are given in the answer's order. */
function longestRising(cuts: readonly Cut[]): Cut[] {
  interface Chain {
    readonly cut: Cut;
    readonly before?: Chain;
  }
  const ends: Chain[] = [];
  for (const cut of cuts) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle].cut.expected < cut.expected) low = middle + 1;
      else high = middle;
    }
    ends[low] = { cut, before: low > 0 ? ends[low - 1] : undefined };
  }
  const rising: Cut[] = [];
  for (let chain = ends.at(-1); chain; chain = chain.before) rising.push(chain.cut);
  return rising.reverse();
}
