/**
 * Words with two spellings in good use, the fuller one first. No rule can find them, since a vowel letter more often
 * makes another word: שר and שיר.
 */
const DOUBLETS = [
  ['אימא', 'אמא'],
  ['אישה', 'אשה'],
  ['אומנם', 'אמנם'],
  ['לעיתים', 'לעתים'],
  ['צוהריים', 'צהריים'],
  ['תוכניות', 'תכניות'],
  ['תוכנית', 'תכנית'],
];

/** Whether `written` is the fuller spelling of `wanted`, after the same particles. */
export const isFullerSpelling = (written: string, wanted: string): boolean =>
  DOUBLETS.some(([full, short]) => written.endsWith(full) && written.replace(full, short) === wanted);
