import type { Difference } from '../language/language';
import { shiftPenalty, type Penalties } from '../scoring/penalties';
import { findMoves } from './moves';
import { inverse, NONE, type Sides } from './pairing';

export type MistakeKind = Exclude<keyof Penalties, 'shift-word'> | 'variant';

export interface Mistake {
  readonly kind: MistakeKind;
  /** The learner's words in it, by index. A `punctuation` mistake lies before its word. */
  readonly written: readonly number[];
  /** The key's words in it, by index. */
  readonly expected: readonly number[];
  /** Present where the word is related to the key's. */
  readonly difference?: Difference;
}

export const isMove = ({ kind }: Mistake): boolean => kind === 'shift' || kind === 'transposition';

export function deductionFor({ kind, expected }: Mistake, penalties: Penalties): number {
  if (kind === 'variant') return 0;
  if (kind === 'shift') return shiftPenalty(expected.length, penalties);
  return kind === 'missing' ? penalties.missing * expected.length : penalties[kind];
}

export const totalDeduction = (mistakes: readonly Mistake[], penalties: Penalties): number =>
  mistakes.reduce((total, mistake) => total + deductionFor(mistake, penalties), 0);

/** Names what is wrong, given which word is which. Missing words that follow each other are one mistake. */
export function mistakesOf(sides: Sides, partners: readonly number[]): Mistake[] {
  const mistakes: Mistake[] = [];
  const paired: number[] = [];
  for (let i = 0; i < partners.length; i++) {
    const j = partners[i];
    if (j === NONE) {
      mistakes.push({ kind: 'extra', written: [i], expected: [] });
      continue;
    }
    paired.push(i);
    const relation = sides.relation(i, j);
    if (relation === 'unrelated') mistakes.push({ kind: 'wrong', written: [i], expected: [j] });
    else if (relation !== 'same')
      mistakes.push({ kind: relation.kind, written: [i], expected: [j], difference: relation });
  }

  const writers = inverse(partners, sides.expected.length);
  const places = new Array<number>(writers.length);
  let missing: number[] = [];
  for (let j = 0, place = 0; j < writers.length; j++) {
    if (writers[j] !== NONE) places[j] = place++;
    else if (j > 0 && writers[j - 1] === NONE) missing.push(j);
    else mistakes.push({ kind: 'missing', written: [], expected: (missing = [j]) });
  }

  for (const { kind, first, length } of findMoves(paired.map((i) => places[partners[i]]))) {
    const written = paired.slice(first, first + length);
    mistakes.push({ kind, written, expected: written.map((i) => partners[i]) });
  }
  return mistakes;
}
