import type { Code } from './codes';
import type { Block, Finding } from './finding';
import { limitedTo } from './hints';

/** A kind of mistake that a learner has made, with the case of it that is explained most fully. */
export interface Habit {
  readonly title: string;
  readonly count: number;
  readonly message: string;
  readonly explanation: readonly Block[];
}

/** Slips of the hand and faults of the file say nothing of the learner, and have no title. */
const TITLES: Partial<Record<Code, string>> = {
  'order.shift': 'Words in the wrong place',
  'order.transposition': 'Neighbouring words swapped',
  'word.missing': 'Missing words',
  'word.extra': 'Extra words',
  'word.wrong': 'Choice of words',
  'word.form': 'Forms of words',
  'word.spelling': 'Spelling',
  'word.punctuation': 'Punctuation',
  'word.case': 'Capital letters',
  'he.agreement': 'Agreement',
  'he.definiteness': 'Definiteness',
  'he.construct': 'Construct phrases',
  'he.preposition': 'Prepositions',
  'he.spelling': 'Spelling',
  'en.article.missing': 'Missing articles',
  'en.article.extra': 'Extra articles',
  'en.article.wrong': '“A” or “the”',
  'en.article.a-an': '“A” or “an”',
  'en.word-order': 'Word order',
};

const SHOWN = 5;

/** The kinds of mistake made most, commonest first. They explain, but give no correction away. */
export function commonestMistakes(findings: readonly Finding[]): Habit[] {
  const habits = new Map<string, Habit>();
  for (const finding of findings) {
    const title = TITLES[finding.code];
    if (!title || finding.severity !== 'warning' || finding.explanation.length === 0) continue;
    const [known, added] = [habits.get(title), limitedTo('why', finding)];
    const { message, explanation } = known && known.explanation.length > added.explanation.length ? known : added;
    habits.set(title, { title, count: (known?.count ?? 0) + 1, message, explanation });
  }
  return [...habits.values()].sort((a, b) => b.count - a.count).slice(0, SHOWN);
}
