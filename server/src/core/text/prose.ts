import type { Finding } from '../feedback/finding';

/** Stands, character for character, where the source has code, a link or anything else that is not prose. */
export const OPAQUE = '\uFFFC';

/** Stands, character for character, where the source has markup that takes no room, such as the stars of emphasis. */
export const INVISIBLE = '\u2060';

/**
 * One paragraph of free text, as long as its source so that offsets carry over. It may hold line breaks.
 * Checks stay silent beside {@link OPAQUE}, read past {@link INVISIBLE}, and offer no fix that overwrites either.
 */
export interface Paragraph {
  readonly text: string;
  /** The paragraph before this one, which tells what has been mentioned already. Empty for the first. */
  readonly previous: string;
}

export const SENSITIVITIES = ['low', 'normal', 'high'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

export interface ProseOptions {
  readonly sensitivity: Sensitivity;
  /** The user's personal word list: never misspellings. */
  readonly words: ReadonlySet<string>;
}

export const DEFAULT_PROSE_OPTIONS: ProseOptions = { sensitivity: 'normal', words: new Set() };

/** Checks free text in one language. The findings, with spans into `paragraph.text`, depend on the arguments alone. */
export type ProseChecker = (paragraph: Paragraph, options: ProseOptions) => Finding[];
