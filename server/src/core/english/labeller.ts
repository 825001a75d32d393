/** Picks one of `labels` for the word at `index`. Training passes one that learns as it picks. */
export type Choose = (features: Int32Array, labels: readonly number[], index: number) => number;

/** Room after the last feature's slot for the weights of all its labels. */
export const LABEL_ROOM = 64;

/** A feature's weights for successive labels lie side by side, from this slot of a table of 2ⁿ + LABEL_ROOM. */
export const slotOf = (feature: number, tableLength: number): number => feature & (tableLength - LABEL_ROOM - 1);

const scores = new Int32Array(LABEL_ROOM);

/**
 * The label that a linear model over hashed features scores highest. For speed it takes features two at a time,
 * so their number must be even.
 */
export function bestLabel(weights: Int8Array | Int32Array, features: Int32Array, labels: readonly number[]): number {
  const count = labels.length;
  for (let k = 0; k < count; k++) scores[k] = 0;
  for (let i = 0; i < features.length; i += 2) {
    const one = slotOf(features[i], weights.length);
    const other = slotOf(features[i + 1], weights.length);
    for (let k = 0; k < count; k++) scores[k] += weights[one + labels[k]] + weights[other + labels[k]];
  }
  let best = 0;
  for (let k = 1; k < count; k++) if (scores[k] > scores[best]) best = k;
  return labels[best];
}
