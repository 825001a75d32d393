import type { Span } from '../text/span';

/** Only the past tense tells a story. “Learners often say” and “he wrote” lead into examples. */
const REPORTED =
  '(?:said|asked|answered|replied|shouted|screamed|yelled|cried|whispered|exclaimed|thought|told|added|continued)';
const REPORTED_BEFORE = new RegExp(`(?<!\\b(?:have|be|not|never)\\s+)\\b${REPORTED}(?:\\s+\\w+){0,3}\\s*[,:]?\\s*$`);
const REPORTED_AFTER = new RegExp(`^,?\\s+(?:\\w+\\s+){0,2}${REPORTED}\\b`);
const SENTENCE = /^.\p{Lu}\S*\s+\S+\s+\S/u;
const ABOUT_LANGUAGE =
  /\b(?:mistakes?|errors?|wrong(?:ly)?|(?:in)?correct\w*|(?:un)?gramma\w+|instead|examples?|sentences?|phrases?|articles?|learners?|meant?)\b/i;

/** How many characters on each side of a quotation are read. */
const REACH = 120;

/**
 * Whether a quotation, marks included, is what someone says in the writer's story: a sentence with a verb such as “said”
 * beside it, and no talk of language nearby. Any other may show a mistake on purpose.
 */
export function isDirectSpeech(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(start - REACH, 0), start);
  const after = text.slice(end, end + REACH);
  return (
    SENTENCE.test(text.slice(start, end)) &&
    (REPORTED_BEFORE.test(before) || REPORTED_AFTER.test(after)) &&
    !ABOUT_LANGUAGE.test(`${before} ${after}`)
  );
}
