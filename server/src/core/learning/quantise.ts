/** Weights in a byte each: a weight is its byte times `step`. */
export interface Quantised {
  readonly bytes: Int8Array;
  readonly step: number;
}

const LARGEST_BYTE = 127;

/** Rounds weights to bytes. Any beyond ±`limit`, which by default none is, are clipped. */
export function quantise(weights: Float32Array, limit = largestSize(weights)): Quantised {
  const step = limit / LARGEST_BYTE || 1;
  const bytes = new Int8Array(weights.length);
  for (let i = 0; i < weights.length; i++) {
    bytes[i] = Math.max(-LARGEST_BYTE, Math.min(LARGEST_BYTE, Math.round(weights[i] / step)));
  }
  return { bytes, step };
}

const largestSize = (weights: Float32Array): number =>
  weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0);
