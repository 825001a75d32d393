/** Where a learner seems to belong. */
export interface Level {
  readonly label: string;
  /** False only where a model trained on the programme's own learners made the placement. */
  readonly provisional: boolean;
  /** What it rests on, in plain sentences. */
  readonly basis: readonly string[];
}
