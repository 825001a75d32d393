import type { EnglishAnalyser, Token } from '../../src/core/english/analyser';
import { splitSentences } from '../../src/core/english/sentences';
import { tokenise } from '../../src/core/english/tokens';
import type { CorpusDocument } from '../english/corpus';

/** The share of each genre to read. It leans to modern, everyday text, and any other genre is read whole. */
const SHARES: Readonly<Record<string, number>> = {
  dialogues: 0.5,
  fiction: 0.25,
  'nonfiction-classic': 0,
  'simple-wikipedia': 0.3,
  speeches: 0.7,
  wikinews: 0.5,
  'wikipedia-1': 0.05,
  'wikipedia-2': 0,
};

export const everydayShare = (genre: string): number => SHARES[genre] ?? 1;

export function* taggedSentences(
  documents: Iterable<CorpusDocument>,
  analyser: EnglishAnalyser,
): Generator<readonly Token[]> {
  for (const { paragraphs } of documents) {
    for (const paragraph of paragraphs) {
      for (const words of splitSentences(tokenise(paragraph))) yield analyser.read(words).tokens;
    }
  }
}
