import type { Tagger } from '../../src/core/hebrew/analysis/tagger';
import { changed, type Evidence } from '../../src/core/hebrew/checks/evidence';
import { wordsOf, type Examiner } from '../../src/core/hebrew/checks/examiner';
import { seededRandom } from '../../src/core/learning/random';
import { trainRanker, type Choice, type Ranker } from '../../src/core/learning/ranker';
import type { Bed } from './planting/bed';
import { PRACTISED_KINDS, plant, type ErrorKind } from './planting/plant';
import { Complements } from './usage';

const SEED = 5783;
const JUDGE_TRAINING = { bits: 18, epochs: 6, learningRate: 0.05, decay: 0.002 };
const COMPLEMENTS_TO_PLANT = 5;
/** Longer sentences are shown only as they stand, which makes the judge wary of what is tangled. */
const LONGEST_PLANTED = 13;

/** How many times, on average, a sentence with room for a kind of mistake gets one. The judge learns these odds too. */
const USUAL_RATE = 1;
const RATES: Partial<Record<ErrorKind, number>> = {
  'numeral agreement': 2,
  'distant verb agreement': 2,
  'impossible article': 0.15,
  'separate pronoun': 0.05,
  'article before שלי': 3,
  'missing את': 2,
  'direct object': 2,
  'construct article': 1.5,
  'verb agreement': 1.5,
  'אם for עם, or back': 0.6,
  'sound-alike letter': 0.12,
  'vowel letter': 0.11,
  'look-alike letter': 0.02,
  'swapped letters': 0.02,
  'final letter': 0.02,
};

export const commonWords = (counts: ReadonlyMap<string, number>): Set<string> =>
  new Set([...counts].flatMap(([word, count]) => (count >= 2 ? word : [])));

export function bedsFor(
  tagger: Tagger,
  sentences: readonly (readonly string[])[],
  vocabulary: ReadonlySet<string>,
): Bed[] {
  const tagged = sentences.map((tokens) => wordsOf(tagger, tokens));
  const counts = new Complements();
  for (const words of tagged) counts.read(words);
  const complements = counts.shares(COMPLEMENTS_TO_PLANT);
  return tagged.map((words) => ({ words, parser: tagger.parser, complements, vocabulary }));
}

/** Trains the judge to acquit correct sentences, and to choose the repair that undoes a planted mistake. */
export function trainJudge(examiner: Examiner, beds: readonly Bed[]): Ranker {
  const random = seededRandom(SEED);
  const choices: Choice[] = [];
  const learn = (evidence: Evidence, right: number[]) =>
    choices.push(
      { candidates: evidence.screening(), right: [Math.sign(right[0])] },
      { candidates: evidence.verdicts(), right },
    );
  for (const bed of beds) {
    const correct = bed.words.map(({ text }) => text);
    for (const evidence of examiner.examine(correct)) learn(evidence, [0]);
    if (correct.length > LONGEST_PLANTED) continue;
    const times = (kind: ErrorKind) => Math.floor(random() + (RATES[kind] ?? USUAL_RATE));
    for (const kind of PRACTISED_KINDS.flatMap((one) => new Array<ErrorKind>(times(one)).fill(one))) {
      const mistake = plant(kind, bed, random);
      if (!mistake) continue;
      const wrong = changed(correct, mistake);
      for (const evidence of examiner.examine(wrong)) {
        const right = evidence.suspicion.repairs.flatMap(({ changes }, i) =>
          changed(wrong, changes).join() === correct.join() ? i + 1 : [],
        );
        if (right.length > 0) learn(evidence, right);
      }
    }
  }
  return trainRanker(choices, JUDGE_TRAINING);
}
