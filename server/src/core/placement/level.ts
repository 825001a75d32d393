/** Where a learner seems to belong. */
export interface Level {
  readonly label: string;
  /** False only where a model trained on the programme's own learners made the placement. */
  readonly provisional: boolean;
  /** What it rests on, in plain sentences. */
  readonly basis: readonly string[];
  /** From a trained model: how likely each level is, lowest level first. */
  readonly probabilities?: readonly { readonly label: string; readonly probability: number }[];
  /** From a trained model: whether the placement is too doubtful to stand without an interview. */
  readonly interview?: boolean;
}
