/** Weights in a byte each: a weight is its byte times `step`. */
export interface Quantised {
  readonly bytes: Int8Array;
  readonly step: number;
}

const LARGEST_BYTE = 127;

/** Rounds weights to bytes, in steps that just reach the largest. */
export function quantise(weights: Float32Array): Quantised {
  const step = largestSize(weights) / LARGEST_BYTE || 1;
  const bytes = new Int8Array(weights.length).map((_, i) => Math.round(weights[i] / step));
  return { bytes, step };
}

const largestSize = (weights: Float32Array): number =>
  weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0);
