import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import { packCountability, stemOf, TOP_STEP } from '../../../src/core/english/articles/nouns';
import { isPlural } from '../../../src/core/english/articles/slots';
import { splitSentences } from '../../../src/core/english/sentences';
import { isCapitalised, isOpening, tokenise } from '../../../src/core/english/tokens';
import { isCommonNoun } from '../../../src/core/english/tags';
import { buildWordTable, type WordTable } from '../../../src/core/english/word-table';
import type { CorpusDocument } from '../corpus';
import { visitSlots } from './native';

const MIN_USES = 12;
/** How many times commoner the capital must be. */
const CAPITAL_ODDS = 6;
/** The shares at which each step after the first begins. They are finer near the ends, where they matter most. */
const STEP_SHARES = [0.02, 0.07, 0.17, 0.35, 0.55, 0.75, 0.88];

const stepOf = (part: number, whole: number): number =>
  whole === 0 ? TOP_STEP >> 1 : STEP_SHARES.filter((share) => part >= share * whole).length;

/** Learns from the corpus how countable each common noun is. */
export function learnCountability(documents: Iterable<CorpusDocument>, analyser: EnglishAnalyser): WordTable {
  const counts = new Map<number, { uses: number; plural: number; definite: number; counted: number; bare: number }>();
  visitSlots(documents, analyser, (slots, index) => {
    const { tokens, head, determiner } = slots[index];
    if (!isCommonNoun(tokens[head].tag)) return;
    const stem = stemOf(tokens[head]);
    const count = counts.get(stem) ?? { uses: 0, plural: 0, definite: 0, counted: 0, bare: 0 };
    counts.set(stem, count);
    count.uses++;
    if (determiner === 'the') count.definite++;
    if (isPlural(tokens[head])) count.plural++;
    else if (determiner === 'a') count.counted++;
    else if (determiner === 'none') count.bare++;
  });
  const entries = [...counts]
    .filter(([, { uses }]) => uses >= MIN_USES)
    .map(([stem, { uses, plural, definite, counted, bare }]): [number, number] => [
      stem,
      packCountability({
        counted: stepOf(counted, counted + bare),
        plural: stepOf(plural, uses),
        definite: stepOf(definite, uses),
      }),
    ]);
  return buildWordTable(new Map(entries));
}

/** Finds the words that mostly have a capital inside a sentence. */
export function learnCapitals(documents: Iterable<CorpusDocument>): WordTable {
  const leads = new Map<number, number>();
  for (const { paragraphs } of documents) {
    for (const words of paragraphs.flatMap((paragraph) => splitSentences(tokenise(paragraph)))) {
      for (const [i, word] of words.entries()) {
        if (isOpening(words, i)) continue;
        leads.set(word.hash, (leads.get(word.hash) ?? 0) + (isCapitalised(word) ? 1 : -CAPITAL_ODDS));
      }
    }
  }
  return buildWordTable(new Map([...leads].filter(([, lead]) => lead >= MIN_USES).map(([hash]) => [hash, 1])));
}
