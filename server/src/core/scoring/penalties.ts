/** What each kind of mistake deducts, unless the key says otherwise. */
export const DEFAULT_PENALTIES = {
  missing: 1,
  extra: 1,
  wrong: 1,
  shift: 1,
  /** For each word of a shift after its first. */
  'shift-word': 0.5,
  transposition: 1,
  form: 0.5,
  spelling: 0.25,
  /** These two count only where the key is strict about them. */
  punctuation: 0.25,
  case: 0.25,
};

export type Penalties = Readonly<typeof DEFAULT_PENALTIES>;

export const shiftPenalty = (words: number, penalties: Penalties): number =>
  penalties.shift + penalties['shift-word'] * (words - 1);
