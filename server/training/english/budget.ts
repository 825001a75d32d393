/** The lowest bar, from `least` up, that no more than `allowed` of the scores lie above. */
export const barWithin = (allowed: number, scores: readonly number[], least: number): number =>
  Math.max(least, scores.toSorted((a, b) => b - a).at(Math.floor(allowed)) ?? least);
