import type { Lexicon, WordClass } from '../../../src/core/english/lexicon';
import { TAG_IDS, TAGS } from '../../../src/core/english/tags';
import { buildWordTable } from '../../../src/core/english/word-table';
import { hashText } from '../../../src/core/learning/hash';
import { sum } from '../../../src/core/learning/metrics';

const MIN_COUNT = 4;
/** A word seen less often than this may still take any open-class tag. */
const WELL_KNOWN = 20;
const POSSIBLE_SHARE = 0.007;
const NOTABLE_SHARE = 0.05;
const DOMINANT_SHARE = 0.75;

const ALL_TAGS = TAGS.map((_, id) => id);
const NAMES = [TAG_IDS.NNP, TAG_IDS.NNPS];
const OPEN_TAGS = ALL_TAGS.filter((id) => /^(NN|VB|JJ$|RB$)/.test(TAGS[id]));
/** Tags that one spelling always shares, whether or not the corpus showed it. */
const TWINS = [
  [TAG_IDS.VB, TAG_IDS.VBP],
  [TAG_IDS['``'], TAG_IDS["''"]],
];
const UNKNOWN: WordClass = { signature: 0, usualTag: -1, tags: ALL_TAGS, tagsIfCapitalised: ALL_TAGS };

/** Counts each word's tags, and sorts the words into classes by them. */
export class TagCounts {
  private readonly counts = new Map<number, number[]>();

  add(hash: number, tag: number): void {
    let row = this.counts.get(hash);
    if (!row) this.counts.set(hash, (row = ALL_TAGS.map(() => 0)));
    row[tag]++;
  }

  toLexicon(): Lexicon {
    const classes = [UNKNOWN];
    const ids = new Map<string, number>();
    const words = new Map<number, number>();
    for (const [hash, row] of this.counts) {
      if (sum(row) < MIN_COUNT) continue;
      const wordClass = classify(row);
      const key = JSON.stringify(wordClass);
      const id = ids.get(key) ?? classes.push(wordClass) - 1;
      ids.set(key, id);
      words.set(hash, id);
    }
    return { words: buildWordTable(words), classes };
  }
}

function classify(row: readonly number[]): WordClass {
  const total = sum(row);
  const ranked = ALL_TAGS.filter((tag) => row[tag] >= total * POSSIBLE_SHARE).sort((a, b) => row[b] - row[a]);
  const notable = ranked.filter((tag) => row[tag] >= total * NOTABLE_SHARE).slice(0, 3);
  const twins = TWINS.filter((pair) => pair.some((tag) => ranked.includes(tag))).flat();
  const tags = union(ranked, twins, total < WELL_KNOWN ? OPEN_TAGS : []);
  return {
    signature: hashText(`${notable.join()} ${String(row[ranked[0]] >= total * DOMINANT_SHARE)}`),
    usualTag: ranked[0],
    tags,
    tagsIfCapitalised: union(tags, NAMES),
  };
}

const union = (...lists: (readonly number[])[]): number[] => [...new Set(lists.flat())].sort((a, b) => a - b);
