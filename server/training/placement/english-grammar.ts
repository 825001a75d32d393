import type { Lexicon } from '../../src/core/english/lexicon';
import { tokenise } from '../../src/core/english/tokens';
import { buildWordTable } from '../../src/core/english/word-table';
import { anyLanguage } from '../../src/core/language/any-language';
import { mean, sum } from '../../src/core/learning/metrics';
import { awkwardness, runHash, symbolOf, toByte, type RunCounts } from '../../src/core/placement/english/awkwardness';
import { C2, CEFR, type GrammarScale } from '../../src/core/placement/english/estimate';
import type { Sample } from '../../src/core/placement/english/style';
import { markCorrected } from '../../src/core/scoring/correction';
import { correctedTokens, type M2Sentence } from '../../src/formats/m2';
import { readCorpus } from '../english/corpus';
import { countWords } from '../english/scoring';
import type { Corpus } from './corpora';
import { fitLine } from './english-level';

/** The share of each genre that is counted: about 14 million tokens, weighted to everyday text. */
const SHARES: Readonly<Partial<Record<string, number>>> = {
  dialogues: 1,
  fiction: 0.12,
  'government-blog': 1,
  'nonfiction-classic': 0.5,
  onestopenglish: 1,
  'simple-wikipedia': 0.25,
  speeches: 0.3,
  tatoeba: 0.5,
  textbooks: 0.5,
  wikinews: 0.4,
};
const COMMON_WORDS = 400;
const LONGEST_RUN = 3;
const SLOTS = 2 ** 21;

export function countRuns(folder: string, lexicon: Lexicon): RunCounts {
  const documents = [...readCorpus(folder, 'training', (genre) => SHARES[genre] ?? 0)];
  const add = (counts: Map<number, number>, hash: number) => counts.set(hash, (counts.get(hash) ?? 0) + 1);

  const words = new Map<number, number>();
  for (const { paragraphs } of documents) for (const { hash } of paragraphs.flatMap(tokenise)) add(words, hash);
  const commonest = [...words].sort(([, a], [, b]) => b - a).slice(0, COMMON_WORDS);
  const commonWords = buildWordTable(new Map(commonest.map(([hash]) => [hash, 1])));

  const runs = new Map<number, number>();
  for (const { paragraphs } of documents) {
    const symbols = paragraphs.flatMap(tokenise).map((word) => symbolOf(word, commonWords, lexicon));
    for (let end = 1; end <= symbols.length; end++)
      for (let start = Math.max(0, end - LONGEST_RUN); start < end; start++) add(runs, runHash(symbols, start, end));
  }
  // Runs seen once would fill the table. Of runs that share a slot, the commoner is kept.
  const counts = new Uint8Array(SLOTS);
  for (const [hash, count] of runs) {
    const slot = hash & (SLOTS - 1);
    if (count > 1) counts[slot] = Math.max(counts[slot], toByte(count));
  }
  return { commonWords, counts, tokens: sum([...words.values()]) };
}

/** Corrected English shows what a mistake adds to awkwardness, and the levelled corpus how many each level makes. */
export function calibrateGrammar(
  sources: { edited: readonly Sample[]; corrected: readonly M2Sentence[]; levelled: Corpus },
  runs: RunCounts,
  lexicon: Lexicon,
): GrammarScale {
  const { edited, corrected, levelled } = sources;
  const edits = corrected.map(({ annotations }) => (annotations.get(0) ?? []).filter(({ type }) => type !== 'UNK'));
  const before = corrected.flatMap(({ tokens }) => tokens);
  const after = corrected.flatMap(({ tokens }, at) => correctedTokens(tokens, edits[at]));
  const [written, mended] = [before, after].map((tokens) => awkwardness(tokenise(tokens.join(' ')), runs, lexicon));

  const language = anyLanguage(levelled.language);
  const rates = fitLine(
    levelled.essays.map(({ answer, correction, level }) => {
      const markings = markCorrected(answer, correction, language).stretches.map(({ marking }) => marking);
      const mistakes = sum(markings.map((marking) => marking.mistakes.length));
      return [
        CEFR.indexOf(level),
        Math.log1p((100 * mistakes) / sum(markings.map(({ target }) => target.words.length))),
      ];
    }),
  );
  return {
    edited: mean(edited.map(({ sentences }) => awkwardness(sentences.flat(), runs, lexicon))),
    perMistake: (written - mended) / ((100 * edits.flat().length) / countWords(before)),
    mistakesAtC2: Math.exp(rates.at(C2)),
    growth: -rates.slope,
  };
}
