import type { EnglishAnalyser } from '../../src/core/english/analyser';
import { buildWordTable, type WordTable } from '../../src/core/english/word-table';
import { hashText } from '../../src/core/learning/hash';
import { mean, sum } from '../../src/core/learning/metrics';
import { CEFR, type EnglishLevelModel } from '../../src/core/placement/english/estimate';
import { FAULTS, type DetectorModel } from '../../src/core/placement/english/faults';
import { measuresBy, sampleReader, signsOf, type Norms, type Reading } from '../../src/core/placement/english/reader';
import { sampleOf, type Sample } from '../../src/core/placement/english/sample';
import { readCorpus } from '../english/corpus';
import { filesIn, readMerlin, readRealec, readTable } from './corpora';
import { anchorScale, fitLine, fitWeights, INTERMEDIATE, usualLength } from './english-scale';

export type Folders = Readonly<Record<'text' | 'learner' | 'merlin', string>>;

/** Each headword of the CEFR-J and Octanove lists, with its lowest level plus 1. */
function readWordLevels(folder: string): WordTable {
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

const EDITED_GENRES = [
  'fiction',
  'government-blog',
  'nonfiction-classic',
  'onestopenglish',
  'speeches',
  'textbooks',
  'wikinews',
];
/** So that no genre outweighs the others. */
const MOST_OF_A_GENRE = 100;

const passagesOf = (texts: readonly (readonly string[])[], words: number): Sample[] =>
  texts.map((paragraphs) => sampleOf(paragraphs, words)).filter(({ length }) => length === words);

/** Passages of documents that the detector has not seen. */
function editedPassages(folder: string, words: number): Sample[] {
  return EDITED_GENRES.flatMap((genre) => {
    const documents = readCorpus(folder, 'tuning', (each) => Number(each === genre));
    return passagesOf(
      Array.from(documents, ({ paragraphs }) => paragraphs),
      words,
    ).slice(0, MOST_OF_A_GENRE);
  });
}

function normsOf(learners: readonly Reading[], edited: readonly Reading[]): Norms {
  const falseSuspicions = FAULTS.map((_, fault) =>
    fitLine(edited.map(({ wordLevel, suspicions }) => [wordLevel, suspicions[fault]])),
  );
  return {
    wordLevel: mean(edited.map(({ wordLevel }) => wordLevel)),
    wordsInSentence: mean(edited.map(({ wordsInSentence }) => wordsInSentence)),
    falseSuspicions,
    learners: mean(learners.map((reading) => sum(signsOf(reading, falseSuspicions)))),
  };
}

/**
 * Gives the detector its scale. REALEC gives no text a level, so its writers are taken to be intermediate as a group.
 * Its essays and the edited passages are cut as long as MERLIN's texts of their level,
 * since range grows with length.
 */
export function calibrate(detector: DetectorModel, folders: Folders, analyser: EnglishAnalyser): EnglishLevelModel {
  const merlin = readMerlin(folders.merlin);
  const essays = readRealec(folders.learner).map((text) => text.split('\n'));
  const learners = passagesOf(essays, usualLength(merlin, INTERMEDIATE));
  const edited = editedPassages(folders.text, usualLength(merlin, CEFR.slice(-2)));

  const words = readWordLevels(folders.learner);
  const read = sampleReader({ detector, words }, analyser);
  const readings = [learners.map(read), edited.map(read)] as const;
  const norms = normsOf(...readings);
  const [low, high] = readings.map((texts) => texts.map((reading) => measuresBy(norms, reading)));
  return { detector, words, norms, scale: anchorScale(fitWeights(merlin), low, high) };
}
