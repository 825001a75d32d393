import { tokenise } from '../../src/core/english/tokens';
import { buildWordTable } from '../../src/core/english/word-table';
import { combine, hashText } from '../../src/core/learning/hash';
import { addRun, type Usage } from '../../src/core/placement/english/usage';
import { isEncyclopedia, readCorpus } from '../english/corpus';

/** One document in so many is kept from the counts, so that the detector learns from text that is new to them. */
const ONE_IN = 3;
const ENCYCLOPEDIA_SHARES = { counts: 0.6, detector: 0 };

export function* nativeParagraphs(folder: string, purpose: 'counts' | 'detector'): Generator<string> {
  const share = (genre: string) => (isEncyclopedia(genre) ? ENCYCLOPEDIA_SHARES[purpose] : 1);
  for (const { genre, paragraphs } of readCorpus(folder, 'training', share)) {
    const isKept = !isEncyclopedia(genre) && (hashText(paragraphs[0]) >>> 8) % ONE_IN === 0;
    if (isKept === (purpose === 'detector')) yield* paragraphs;
  }
}

const FILTER_BYTES = 2_900_000;
const COUNTERS = 2 ** 30;
/** How often native text must have each for it to be kept. */
const LEAST = { word: 16, pair: 2, triple: 4 };

/** Counts words and runs. It gives the words' spellings too, which the model does not hold. */
export function countUsage(paragraphs: Iterable<string>): { usage: Usage; spellings: string[] } {
  const words = new Map<number, number>();
  const spellings: string[] = [];
  const [runs, counters] = [new Uint8Array(FILTER_BYTES), new Uint8Array(COUNTERS)];
  const count = (run: number, least: number) => {
    const slot = run & (COUNTERS - 1);
    if (counters[slot] < least && ++counters[slot] === least) addRun(runs, run);
  };
  for (const paragraph of paragraphs) {
    let [last, pair] = [0, 0];
    for (const { hash, lower } of tokenise(paragraph)) {
      const seen = (words.get(hash) ?? 0) + 1;
      words.set(hash, seen);
      if (seen === LEAST.word) spellings.push(Buffer.from(lower).toString());
      count(combine(pair, hash), LEAST.triple);
      [last, pair] = [hash, combine(last, hash)];
      count(pair, LEAST.pair);
    }
  }
  const kept = [...words].filter(([, seen]) => seen >= LEAST.word);
  const frequencies = buildWordTable(new Map(kept.map(([hash, seen]) => [hash, Math.floor(Math.log2(seen))])));
  return { usage: { frequencies, runs }, spellings };
}
