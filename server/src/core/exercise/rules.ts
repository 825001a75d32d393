import { Refusal } from '../refusal';
import { MOODLE_GRADINGS, type MoodleGrading } from '../scoring/gradings';
import { DEFAULT_PENALTIES, type Penalties } from '../scoring/penalties';
import { amount, oneOf, type Readers } from './fields';

/** How far help goes: where the mistake is, what and why, or the correction too. */
export const HINT_STEPS = ['where', 'why', 'correction'] as const;

export type HintStep = (typeof HINT_STEPS)[number];

/** How answers are marked. The top of a key sets these for all exercises, and an exercise may set its own. */
export interface Rules {
  strict: readonly ('punctuation' | 'case')[];
  penalties: Penalties;
  grading: 'deductions' | MoodleGrading;
  hints: HintStep;
}

export const DEFAULT_RULES: Readonly<Rules> = {
  strict: [],
  penalties: DEFAULT_PENALTIES,
  grading: 'deductions',
  hints: 'correction',
};

/** Readers that write into `rules`. */
export const ruleReaders = (rules: Rules): Readers => ({
  strict: ({ value }) => {
    const items = value.text
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((item) => oneOf(item, ['punctuation', 'case', 'none']));
    rules.strict = items.filter((item) => item !== 'none');
  },
  penalties: ({ value }) => (rules.penalties = { ...rules.penalties, ...readPenalties(value.text) }),
  grading: ({ value }) => (rules.grading = oneOf(value.text, ['deductions', ...MOODLE_GRADINGS])),
  hints: ({ value }) => (rules.hints = oneOf(value.text, HINT_STEPS)),
});

function readPenalties(text: string): Partial<Penalties> {
  const entries = text
    .split(/;|,(?!\d)/)
    .filter((entry) => entry.trim())
    .map((entry) => {
      const parts = entry.trim().split(/[\s=:]+/);
      if (parts.length !== 2) throw new Refusal('Write each penalty as a kind and a number: “form 0.25, shift 2”.');
      return [oneOf(parts[0], Object.keys(DEFAULT_PENALTIES)), amount(parts[1])] as const;
    });
  return Object.fromEntries(entries);
}
