import type { EnglishAnalyser } from '../../src/core/english/analyser';
import { splitSentences } from '../../src/core/english/sentences';
import { tokenise } from '../../src/core/english/tokens';
import { seededRandom } from '../../src/core/learning/random';
import { cluesOf } from '../../src/core/placement/english/clues';
import { FAULTS, RIGHT, RIGHT_KEPT, type DetectorModel } from '../../src/core/placement/english/faults';
import type { M2Sentence } from '../../src/formats/corpora/m2';
import { Examples } from '../english/articles/examples';
import { fitMaxEnt, type Shape } from '../english/articles/fit-maxent';
import { Slips } from './english-slips';
import { countUsage, nativeParagraphs } from './english-usage';

const SHAPE: Shape = {
  outcomes: RIGHT + 1,
  directRows: 220_000,
  hiddenRows: 18_000,
  hiddenUnits: 48,
  epochs: 2,
  pace: 1,
};
/** A paragraph gets from none to so many times the mistakes of the learners whose slips are copied. */
const MOST_TIMES = 5;

/** Learns which tokens are at fault in native paragraphs that it spoils as these learners would. */
export function trainDetector(
  folder: string,
  corrected: readonly M2Sentence[],
  analyser: EnglishAnalyser,
): DetectorModel {
  const random = seededRandom(1);
  const { usage, spellings } = countUsage(nativeParagraphs(folder, 'counts'));
  const slips = new Slips(corrected, { lexicon: analyser.lexicon, usage, spellings }, random);
  const examples = new Examples();
  for (const paragraph of nativeParagraphs(folder, 'detector')) {
    const { text, faults } = slips.spoil(paragraph, MOST_TIMES * random());
    for (const words of splitSentences(tokenise(text))) {
      for (const [at, clues] of cluesOf(analyser.read(words).tokens, usage, analyser.lexicon).entries()) {
        const fault = faults.get(words[at].start);
        if (!fault && random() >= RIGHT_KEPT) continue;
        examples.add(clues, fault ? FAULTS.indexOf(fault) : RIGHT);
      }
    }
  }
  return { usage, maxent: fitMaxEnt(examples, SHAPE, random) };
}
