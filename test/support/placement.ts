import { readFileSync } from 'node:fs';
import { evidenceOf } from '../../server/src/core/placement/evidence';
import { seededRandom } from '../../server/src/core/learning/random';
import { markCorrected } from '../../server/src/core/scoring/correction';
import { anyLanguage } from '../../server/src/core/language/any-language';

export const example = (name) => readFileSync(new URL(`../../examples/hebrew/${name}`, import.meta.url), 'utf8');

/** Runs a job to its end. */
export function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export const german = anyLanguage('de');
export const LEVELS = ['low', 'middle', 'high'];
export const CORRECT =
  'Heute gehen wir mit Mirabella schwimmen. Danach essen wir zusammen Kuchen. Morgen fahren alle nach Hause.';

/** An answer in which about this share of the words is misspelled or left out. */
export const answerWith = (errors, random) =>
  CORRECT.replace(/\w+ /g, (word) => (random() >= errors ? word : random() < 0.5 ? '' : `${word.slice(0, -2)} `));

export function examOfEssay(text) {
  const { score, stretches } = markCorrected(text, CORRECT, german);
  return { score, attempts: [{ type: 'write', text, score, marked: stretches }] };
}

/** Simulated learners who make fewer mistakes at each higher level. */
export function cohortOf(size, seed = 1) {
  const random = seededRandom(seed);
  const learners = Array.from({ length: size }, (_, at) => {
    const level = at % LEVELS.length;
    return { level, evidence: evidenceOf(examOfEssay(answerWith([0.9, 0.4, 0.03][level], random)), german, LEVELS) };
  });
  return { language: 'de', levels: LEVELS, learners };
}
