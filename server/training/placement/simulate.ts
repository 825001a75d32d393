// Simulated learners, for trying the commands and for timing them. They say nothing of accuracy.
import Papa from 'papaparse';
import { correctAnswers, type Exercise, type Key } from '../../src/core/exercise/key';
import { pick, seededRandom, type Random } from '../../src/core/learning/random';

/** Each takes a sentence's words and a place among them. */
const SLIPS: readonly ((words: string[], at: number) => string[])[] = [
  (words, at) => words.toSpliced(at - 1, 2, words[at], words[at - 1]),
  (words, at) => [words[at], ...words.toSpliced(at, 1)],
  (words, at) => words.toSpliced(at, 1),
  (words, at) => words.with(at, words[at].slice(1) || words[at]),
  (words, at) => words.with(at, words[at].slice(0, -1) || words[at]),
];

const MOST_SLIPS = 3;
/** Learners leave out an exercise that is more than this many levels above them. */
const OUT_OF_REACH = 2.5;

function answerTo(exercise: Exercise, ability: number, random: Random): string {
  const above = (exercise.level ?? 0) - ability;
  if (above + random() > OUT_OF_REACH) return '';
  let words = pick(correctAnswers(exercise), random).replace(/\p{P}/gu, '').split(' ');
  for (let slips = 0; slips < MOST_SLIPS && words.length > 2; slips++) {
    if (random() < 1 / (1 + Math.exp(1 - above)))
      words = pick(SLIPS, random)(words, 1 + Math.floor(random() * (words.length - 1)));
  }
  return `${words.join(' ')}.`;
}

/** A responses table of so many learners, spread evenly over the key's levels. */
export function simulateClass({ exercises, levels }: Key, learners: number, seed = 1): string {
  const random = seededRandom(seed);
  const keyed = [...exercises.values()].filter(({ type }) => type !== 'write');
  const data = Array.from({ length: learners }, (_, at) => {
    const level = at % levels.length;
    const ability = level + random() - 0.5;
    return [`Simulated ${at + 1}`, levels[level], ...keyed.map((exercise) => answerTo(exercise, ability, random))];
  });
  const fields = ['learner', 'level', ...keyed.map(({ name }) => name.text)];
  return `\uFEFF${Papa.unparse({ fields, data }, { newline: '\n' })}\n`;
}
