import type { Relation } from '../language/language';
import type { Word } from '../text/words';
import { assign } from './assignment';

/** For each written word, the index of its word in the key, or {@link NONE}. */
export type Partners = number[];

export const NONE = -1;

/** An answer beside one correct answer. Words are named by their indices. */
export interface Sides {
  readonly written: readonly Word[];
  readonly expected: readonly Word[];
  relation(written: number, expected: number): Relation;
  /** The paper's cost of aligning the two. */
  cost(written: number, expected: number): number;
}

/** For each word of the key, the index of its written word, or {@link NONE}. */
export function inverse(partners: readonly number[], expectedCount: number): Partners {
  const writers = new Array<number>(expectedCount).fill(NONE);
  for (let i = 0; i < partners.length; i++) if (partners[i] !== NONE) writers[partners[i]] = i;
  return writers;
}

export function unpaired(partners: readonly number[]): number[] {
  const indices = [];
  for (let i = 0; i < partners.length; i++) if (partners[i] === NONE) indices.push(i);
  return indices;
}

/** Pairs equal words, and then gives the rest to the paper's assignment, which may join only related ones. */
export function pairWords(sides: Sides): Partners {
  const partners = pairEqualRuns(sides);
  const spare = unpaired(inverse(partners, sides.expected.length));
  const cost = (i: number, j: number) => {
    const relation = sides.relation(i, j);
    if (relation === 'same') return 0;
    return relation === 'unrelated' ? Infinity : Math.min(sides.cost(i, j), FURTHEST_KIN);
  };
  for (const [i, j] of assign(unpaired(partners), spare, cost).pairs) partners[i] = j;
  return partners;
}

/** Forms of one word may share no letters (go, went), and must still cost less than two nulls. */
const FURTHEST_KIN = 1.1;

/** Takes the longest shared runs of words first, and of equal runs the nearest, so that a repeated word stays with its phrase. */
function pairEqualRuns({ written, expected }: Sides): Partners {
  const partners = new Array<number>(written.length).fill(NONE);
  const taken = new Array<boolean>(expected.length).fill(false);
  const free = (i: number, j: number) =>
    i < written.length &&
    j < expected.length &&
    partners[i] === NONE &&
    !taken[j] &&
    written[i].letters === expected[j].letters;

  for (;;) {
    const runs = [];
    for (let i = 0; i < written.length; i++) {
      for (let j = 0; partners[i] === NONE && j < expected.length; j++) {
        if (!free(i, j) || (i > 0 && j > 0 && free(i - 1, j - 1))) continue;
        let length = 1;
        while (free(i + length, j + length)) length++;
        runs.push({ i, j, length });
      }
    }
    runs.sort((a, b) => b.length - a.length || Math.abs(a.i - a.j) - Math.abs(b.i - b.j));
    // A run that a longer one has cut into must be measured again.
    const isCut = runs.some(({ i, j, length }) => {
      for (let k = 0; k < length; k++) if (!free(i + k, j + k)) return length > 1;
      for (let k = 0; k < length; k++) [partners[i + k], taken[j + k]] = [j + k, true];
      return false;
    });
    if (!isCut) return partners;
  }
}

/** Adds the wrong words: those left over that stand where a left-over word of the key does, beside the same neighbour. */
export function withStandIns(sides: Sides, paired: readonly number[]): Partners {
  const partners = [...paired];
  const writers = inverse(partners, sides.expected.length);
  const spareFrom = (first: number, step: number) => {
    const spare = [];
    for (let j = first; writers[j] === NONE; j += step) spare.push(j);
    return step > 0 ? spare : spare.reverse();
  };

  for (let first = 0; first < partners.length; first++) {
    const stray = [];
    while (partners[first + stray.length] === NONE) stray.push(first + stray.length);
    if (stray.length === 0) continue;
    const next = first + stray.length;
    const after = spareFrom(first > 0 ? partners[first - 1] + 1 : 0, 1);
    const before = spareFrom((next < partners.length ? partners[next] : writers.length) - 1, -1);
    for (const [i, j] of slide(stray, after.length >= before.length ? after : before, sides))
      [partners[i], writers[j]] = [j, i];
    first = next;
  }
  return partners;
}

/** Lays the shorter list along the longer one where the paper's cost is least. */
function slide(written: number[], expected: number[], sides: Sides): [number, number][] {
  const length = Math.min(written.length, expected.length);
  const at = (offset: number) =>
    Array.from({ length }, (_, k): [number, number] => [
      written[k + (written.length > length ? offset : 0)],
      expected[k + (expected.length > length ? offset : 0)],
    ]);
  if (length === 0 || written.length === expected.length) return at(0);
  const choices = Array.from({ length: Math.abs(written.length - expected.length) + 1 }, (_, offset) => at(offset));
  const costs = choices.map((pairs) => pairs.reduce((total, [i, j]) => total + sides.cost(i, j), 0));
  return choices[costs.indexOf(Math.min(...costs))];
}
