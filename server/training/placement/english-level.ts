import { tokenise } from '../../src/core/english/tokens';
import { buildWordTable, type WordTable } from '../../src/core/english/word-table';
import { hashText } from '../../src/core/learning/hash';
import { mean, sum } from '../../src/core/learning/metrics';
import { contributions, fitOrdinal } from '../../src/core/learning/ordinal';
import { CEFR, FEWEST_WORDS, styleLevel, type StyleScale } from '../../src/core/placement/english/estimate';
import { MOST_WORDS, sampleOf, styleOf, styleVector, type Sample } from '../../src/core/placement/english/style';
import { readCorpus } from '../english/corpus';
import { filesIn, readTable, type Corpus } from './corpora';

/** Each headword of the CEFR-J and Octanove lists, with its lowest level plus 1. */
export function readWordLevels(folder: string): WordTable {
  const levels = new Map<number, number>();
  const rows = filesIn(folder, /vocabulary.*\.csv(\.gz)?$/).flatMap(readTable<Record<'headword' | 'CEFR', string>>);
  for (const row of rows) {
    for (const spelling of row.headword.toLowerCase().split('/')) {
      const hash = hashText(spelling.trim());
      levels.set(hash, Math.min(levels.get(hash) ?? Infinity, CEFR.indexOf(row.CEFR) + 1));
    }
  }
  return buildWordTable(levels);
}

const EDITED_GENRES = ['government-blog', 'nonfiction-classic', 'onestopenglish'];

/** Passages of edited prose, as long as the estimate reads, from documents whose runs are not counted. */
export function editedPassages(folder: string): Sample[] {
  const documents = readCorpus(folder, 'tuning', (genre) => Number(EDITED_GENRES.includes(genre)));
  return Array.from(documents, ({ paragraphs }) => sampleOf(paragraphs)).filter(({ length }) => length === MOST_WORDS);
}

/** The least-squares line through points. */
export function fitLine(points: readonly (readonly [x: number, y: number])[]): {
  slope: number;
  at: (x: number) => number;
} {
  const [middleX, middleY] = [0, 1].map((axis) => mean(points.map((point) => point[axis])));
  const slope = sum(points.map(([x, y]) => (x - middleX) * y)) / sum(points.map(([x]) => (x - middleX) ** 2));
  return { slope, at: (x) => middleY + slope * (x - middleX) };
}

/** Measures texts of a corpus in any language. A word that is in none of its corrections counts as misspelled. */
function styleReader({ essays }: Corpus): (text: string) => number[] {
  const spellings = new Set(essays.flatMap(({ correction }) => tokenise(correction).map(({ lower }) => lower)));
  return (text) => styleVector(styleOf(sampleOf(text.split('\n')), ({ lower }) => !spellings.has(lower)));
}

/** The level by style of A1 learners' writing, in passages just long enough to get an estimate. */
export function beginnersStyle(corpus: Corpus, scale: StyleScale): number {
  const styleIn = styleReader(corpus);
  const words = corpus.essays.flatMap(({ answer, level }) =>
    level === CEFR[0] ? `${answer}\n`.split(/(?<=\s)(?=\S)/) : [],
  );
  const passages = Array.from({ length: Math.floor(words.length / FEWEST_WORDS) }, (_, at) =>
    words.slice(at * FEWEST_WORDS, (at + 1) * FEWEST_WORDS).join(''),
  );
  return mean(passages.map((passage) => styleLevel(styleIn(passage), scale)));
}

const TAIL = 0.025;

/**
 * Weighs the measures of style by an ordinal model, and scales its log odds so that the texts of each level get that
 * level on average.
 */
export function calibrateStyle(corpus: Corpus): StyleScale {
  const styleIn = styleReader(corpus);
  const examples = corpus.essays.map(({ answer, level }) => ({ vector: styleIn(answer), label: CEFR.indexOf(level) }));
  const fit = fitOrdinal(examples, CEFR.length);
  const odds = fitLine(examples.map(({ vector, label }) => [label, sum(contributions(fit, vector))]));
  const measures = fit.weights.map((weight, at) => {
    const values = Float64Array.from(examples, ({ vector }) => vector[at]).sort();
    const tail = Math.floor(values.length * TAIL);
    return {
      weight: weight / fit.spreads[at] / odds.slope,
      low: values[tail],
      high: values[values.length - 1 - tail],
    };
  });
  return {
    intercept: -odds.at(0) / odds.slope - sum(measures.map(({ weight }, at) => weight * fit.means[at])),
    measures,
  };
}
