/** Picks one of `labels` for the word at `index`. Training passes one that learns as it picks. */
export type Choose = (features: Int32Array, labels: readonly number[], index: number) => number;

/** Room after the last feature's slot for the weights of all its labels. */
export const LABEL_ROOM = 64;

/** A feature's weights for successive labels lie side by side, from this slot of a table of 2ⁿ + LABEL_ROOM. */
export const slotOf = (feature: number, tableLength: number): number => feature & (tableLength - LABEL_ROOM - 1);

/** The label that a linear model over hashed features scores highest. */
export function bestLabel(weights: Int8Array | Int32Array, features: Int32Array, labels: readonly number[]): number {
  const last = labels.length - 1;
  const tableLength = weights.length;
  let best = labels[0];
  let bestScore = -Infinity;
  // Three labels at a time stay in registers, and most words have no more.
  for (let k = 0; k <= last; k += 3) {
    const first = labels[k];
    const second = labels[Math.min(k + 1, last)];
    const third = labels[Math.min(k + 2, last)];
    let firstScore = 0;
    let secondScore = 0;
    let thirdScore = 0;
    for (let i = 0; i < features.length; i++) {
      const slot = slotOf(features[i], tableLength);
      firstScore += weights[slot + first];
      secondScore += weights[slot + second];
      thirdScore += weights[slot + third];
    }
    const highest = Math.max(firstScore, secondScore, thirdScore);
    if (highest <= bestScore) continue;
    bestScore = highest;
    best = highest === firstScore ? first : highest === secondScore ? second : third;
  }
  return best;
}
