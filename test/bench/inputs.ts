// Inputs of any size. The keys and classes are made up: they measure speed, and say nothing of accuracy.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { correctAnswers, parseKey } from '../../server/src/core/exercise/key';
import { pick, seededRandom } from '../../server/src/core/learning/random';
import { readData } from '../../server/training/files';

const example = [...parseKey(readFileSync('examples/hebrew/placement.sederkey', 'utf8')).exercises.values()].filter(
  ({ type }) => type !== 'write',
);
const LEVELS = ['100', '150', '200', '250', '300+'];
const LETTERS = Array.from('אבגדהוזחטיכלמנסעפצקרשת');

/** The example's exercises over and over, each with a number of its own so that no two are alike. */
export const exercises = (count) =>
  Array.from({ length: count }, (_, n) => {
    const { level } = example[n % example.length];
    const answers = correctAnswers(example[n % example.length]).map((answer) => answer.replace(/\.$/, ` ${n}.`));
    return { name: `exercise ${n + 1}`, level: LEVELS[level], answers };
  });

export const keyOf = (all) =>
  `language: he\n${all.map(({ name, level, answers }) => `\n# ${name}\nlevel: ${level}\n${answers.map((answer) => `= ${answer}\n`).join('')}`).join('')}`;

/** A correct answer with so many words moved, dropped or misspelled. */
export function spoiled({ answers }, errors, random) {
  const words = pick(answers, random).slice(0, -1).split(' ');
  const anyPlace = (length) => Math.floor(random() * length);
  for (let made = 0; made < errors; made++) {
    const [at, kind] = [anyPlace(words.length), random()];
    if (kind < 0.4) words.splice(anyPlace(words.length), 0, ...words.splice(at, 1));
    else if (kind < 0.5 && words.length > 2) words.splice(at, 1);
    else words[at] = Array.from(words[at]).with(anyPlace(words[at].length), pick(LETTERS, random)).join('');
  }
  return `${words.join(' ')}.`;
}

/** Every exercise is answered, and one answer in `spacing` has a mistake. */
export function worksheetOf(all, spacing) {
  const random = seededRandom(1);
  return `key: k.sederkey\n${all.map((each, n) => `\n# ${each.name}\nprompt: Put the words in order.\n> ${spoiled(each, Number(n % spacing === 1), random)}\n`).join('')}`;
}

/** A table of answers with one to four mistakes each. */
export function classOf(all, learners) {
  const random = seededRandom(2);
  const rows = Array.from({ length: learners }, (_, n) => [
    `Learner ${n}`,
    ...all.map((each) => spoiled(each, 1 + Math.floor(random() * 4), random)),
  ]);
  const distinct = new Set(rows.flatMap((cells) => cells.slice(1))).size / (learners * all.length);
  return {
    distinct,
    table: [['learner', ...all.map(({ name }) => name)], ...rows].map((cells) => cells.join('\t')).join('\n'),
  };
}

/** The first so many words of a text file, or of the longest cell in each row of a CSV file. */
export function firstWords(path, count) {
  const data = readData(path);
  const longest = (cells) => cells.reduce((a, b) => (b.length > a.length ? b : a));
  const paragraphs = (/\.csv/.test(path) ? Papa.parse(data).data.slice(1).map(longest).join('\n') : data).split(
    /\s*\n\s*/,
  );
  let words = 0;
  const taken = paragraphs.filter((paragraph) => words < count && (words += paragraph.split(/\s+/).length));
  if (words < count) throw new Error(`${path} has only ${words} words.`);
  return `${taken.join('\n\n')}\n`;
}

/** What is typed into free text. Each has one mistake. */
export const SENTENCES = {
  english: 'We often visit a old friend in the city. ',
  hebrew: 'הילדה הגדול הלכה לגן עם אבא. ',
};
