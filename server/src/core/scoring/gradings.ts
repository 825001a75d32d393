import { longestCommon } from '../alignment/common';
import { NONE } from '../alignment/pairing';
import { sum } from '../learning/metrics';

/** Scores an order: for each written word its place among the key's `count` words, or NONE. */
type Grader = (places: readonly number[], count: number) => number;

const keptPairs = (places: readonly number[]) =>
  places.filter((place, i) => place !== NONE && places[i + 1] === place + 1).length;
const startsRight = (places: readonly number[]) => Number(places[0] === 0);
const endsRight = (places: readonly number[], count: number) => Number(places.at(-1) === count - 1);
const subsetScore = (length: number, count: number) => (length > 1 ? length / count : 0);

/** The nine gradings of Moodle's ordering question, by Moodle's names. */
const GRADERS = {
  ALL_OR_NOTHING: () => 0,
  ABSOLUTE_POSITION: (places, count) => places.filter((place, i) => place === i).length / count,
  RELATIVE_NEXT_EXCLUDE_LAST: (places, count) => keptPairs(places) / (count - 1),
  RELATIVE_NEXT_INCLUDE_LAST: (places, count) => (keptPairs(places) + endsRight(places, count)) / count,
  RELATIVE_ONE_PREVIOUS_AND_NEXT: (places, count) =>
    (2 * keptPairs(places) + startsRight(places) + endsRight(places, count)) / (2 * count),
  RELATIVE_ALL_PREVIOUS_AND_NEXT: (places, count) =>
    sum(places.map((place, i) => (place === NONE ? 0 : places.slice(i).filter((later) => later > place).length))) /
    ((count * (count - 1)) / 2),
  LONGEST_ORDERED_SUBSET: (places, count) =>
    subsetScore(longestCommon(places, [...Array(count).keys()]).subsequence, count),
  LONGEST_CONTIGUOUS_SUBSET: (places, count) => {
    const lengths = new Map<number, number>();
    for (const place of places) if (place !== NONE) lengths.set(place, (lengths.get(place - 1) ?? 0) + 1);
    return subsetScore(Math.max(0, ...lengths.values()), count);
  },
  RELATIVE_TO_CORRECT: (places, count) =>
    sum(places.map((place, i) => (place === NONE ? 0 : Math.max(0, count - 1 - Math.abs(place - i))))) /
    (count * (count - 1)),
} satisfies Record<string, Grader>;

export type MoodleGrading = keyof typeof GRADERS;

export const MOODLE_GRADINGS = Object.keys(GRADERS) as MoodleGrading[];

/** Moodle knows no surplus items, so each one counts here as an item out of place. */
export function moodleScore(grading: MoodleGrading, places: readonly number[], count: number): number {
  if (places.length === count && places.every((place, i) => place === i)) return 1;
  if (count < 2) return 0;
  return (GRADERS[grading](places, count) * count) / Math.max(count, places.length);
}
