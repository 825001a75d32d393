/** Input past one of these gets a refusal that names the limit. Each is far above what a class brings. */
export const LIMITS = {
  /** Bytes in any file that Seder reads. */
  fileBytes: 100_000_000,
  /** Characters in a key, a worksheet or a free text. */
  documentLength: 10_000_000,
  /** Words in an answer to an `order` or `translate` exercise, the learner's or the key's. */
  answerWords: 200,
  /** Characters in such an answer. */
  answerLength: 5_000,
  /** Characters in one of its words. */
  wordLength: 100,
  /** Sentences that the `=` lines of one exercise spell out. */
  alternatives: 10_000,
  /** Brackets inside brackets. */
  nesting: 8,
  /** Rows in a table. */
  rows: 1_000_000,
  /** Mistakes in the file itself that are reported. */
  problems: 200,
  /** Past learners from whom placement is learned. */
  placedLearners: 5_000,
  /** Levels at which they are placed. */
  placedLevels: 50,
} as const;
