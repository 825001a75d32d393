// The settings of Moodle's ordering question, which its XML and GIFT share.
import { MOODLE_GRADINGS, type MoodleGrading } from '../../core/scoring/gradings';
import type { Lose } from './question';

const ALIASES: Partial<Record<string, MoodleGrading>> = {
  ABS: 'ABSOLUTE_POSITION',
  ABSOLUTE: 'ABSOLUTE_POSITION',
  REL: 'RELATIVE_NEXT_EXCLUDE_LAST',
  RELATIVE: 'RELATIVE_NEXT_EXCLUDE_LAST',
};

/** What is written where Seder's own deductions cannot be: it too takes off for each word that must move. */
export const NEAREST_GRADING: MoodleGrading = 'LONGEST_ORDERED_SUBSET';

/** Finds the grading among a question's settings, and notes those that Seder has no use for. */
export function gradingAmong(settings: readonly string[], lose: Lose): MoodleGrading | undefined {
  const names = settings.map((setting) => setting.toUpperCase());
  if (names.some((name) => /^(RAND|CONTIG)/.test(name))) lose('showing only some of the items');
  if (names.some((name) => name.startsWith('VERT'))) lose('the vertical layout');
  return names.map((name) => MOODLE_GRADINGS.find((grading) => grading === name) ?? ALIASES[name]).find(Boolean);
}
