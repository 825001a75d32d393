import { DEFAULT_PENALTIES, shiftPenalty } from '../scoring/penalties';

/** `length` neighbouring words, the first of them at index `first`, that are out of place. */
export interface Move {
  readonly kind: 'shift' | 'transposition';
  readonly first: number;
  readonly length: number;
}

type Run = Omit<Move, 'kind'>;

// The default penalties decide what is marked, so that a teacher's own change the score but not the diagnosis.
const weight = (run: Run) => shiftPenalty(run.length, DEFAULT_PENALTIES);

const total = (moves: readonly Move[]) =>
  moves.reduce((sum, move) => sum + (move.kind === 'shift' ? weight(move) : DEFAULT_PENALTIES.transposition), 0);

/**
 * The fewest moves that put the words in order. `places` is a permutation: for each word as written, its place in the key.
 * A transposition may lie inside a shifted phrase, so the order is also read with all transpositions undone first.
 */
export function findMoves(places: readonly number[]): Move[] {
  const shifts = findShifts(places);
  if (shifts.length === 0) return shifts;

  const undone = [...places];
  const transpositions: Move[] = [];
  for (let first = 0; first + 1 < places.length; first++) {
    if (places[first] !== places[first + 1] + 1) continue;
    [undone[first], undone[first + 1]] = [places[first + 1], places[first]];
    transpositions.push({ kind: 'transposition', first: first++, length: 2 });
  }
  if (transpositions.length === 0) return shifts;

  const mixed = [...transpositions, ...findShifts(undone)];
  return total(mixed) <= total(shifts) ? mixed : shifts;
}

/** Cuts the words into runs that the key has too, keeps the heaviest rising series of them, and shifts the rest. */
function findShifts(places: readonly number[]): Move[] {
  const runs: { first: number; length: number }[] = [];
  for (let at = 0; at < places.length; at++) {
    if (at > 0 && places[at] === places[at - 1] + 1) runs[runs.length - 1].length++;
    else runs.push({ first: at, length: 1 });
  }

  const heaviest: number[] = [];
  const previous: number[] = [];
  let last = -1;
  for (let i = 0; i < runs.length; i++) {
    let before = -1;
    for (let j = 0; j < i; j++) {
      if (places[runs[j].first] < places[runs[i].first] && (before < 0 || heaviest[j] >= heaviest[before])) before = j;
    }
    previous.push(before);
    heaviest.push(weight(runs[i]) + (before < 0 ? 0 : heaviest[before]));
    if (last < 0 || heaviest[i] >= heaviest[last]) last = i;
  }

  const shifts: Move[] = [];
  for (let i = runs.length - 1; i >= 0; i--) {
    if (i === last) last = previous[i];
    else shifts.push({ kind: 'shift', first: runs[i].first, length: runs[i].length });
  }
  return shifts.reverse();
}
