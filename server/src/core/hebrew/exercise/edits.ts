import { letterEdits, type EditCosts, type LetterEdit } from '../../alignment/letter-edits';
import type { PlacedEdit, WordPart } from '../../language/language';
import { ENDINGS, PRONOUN_SUFFIXES, VERB_PREFIXES } from '../affixes';
import { prefixSpelled } from '../analysis/prefixes';
import { isVowelLetter, lookAlike, soundAlike, withoutFinals } from '../letters';
import type { LetterRole, Reading } from '../reading';

export const isFinalSlip = (written: string, expected: string): boolean =>
  withoutFinals(written) === withoutFinals(expected);

/** The paper does not print its table. This one gives the 2.5 that its table 3 implies for h→q and wt→h. */
function replaceCost(written: string, expected: string): number {
  if (isFinalSlip(written, expected)) return 0.25;
  if (soundAlike(written, expected)) return 0.5;
  return lookAlike(written, expected) ? 0.75 : 1;
}

const ALEF = 'א'.charCodeAt(0);
const ALPHABET = Array.from({ length: 27 }, (_, at) => String.fromCharCode(ALEF + at));
const REPLACE_COSTS = ALPHABET.map((written) => ALPHABET.map((expected) => replaceCost(written, expected)));
const inAlphabet = (code: number) => code >= ALEF && code < ALEF + ALPHABET.length;

export const HEBREW_COSTS: EditCosts = {
  addOrDrop: (code) => (inAlphabet(code) && isVowelLetter(ALPHABET[code - ALEF]) ? 0.5 : 1),
  replace: (written, expected) =>
    inAlphabet(written) && inAlphabet(expected) ? REPLACE_COSTS[written - ALEF][expected - ALEF] : 1,
};

const AFFIX_PARTS: Partial<Record<LetterRole, WordPart>> = {
  PARTICLE: 'particle',
  'INFL-PFX': 'inflection',
  'INFL-SFX': 'inflection',
  'PRO-SFX': 'suffix',
};

const partOf = (role: LetterRole): WordPart => AFFIX_PARTS[role] ?? 'stem';

export const isInStem = (role: LetterRole): boolean => partOf(role) === 'stem';

/**
 * Each letter edit, with the part of the key's word in which it lies. A letter that has only changed its shape
 * because an ending came or went is no edit.
 */
export function placedEdits(written: string, reading: Reading): PlacedEdit[] {
  const { surface, roles } = reading;
  const shapesOnly = isFinalSlip(written, surface);
  const edits = shapesOnly
    ? letterEdits(written, surface, HEBREW_COSTS)
    : letterEdits(withoutFinals(written), withoutFinals(surface), HEBREW_COSTS);
  return edits.map((edit) => ({
    ...edit,
    written: written.slice(edit.writtenAt, edit.writtenAt + edit.written.length),
    expected: surface.slice(edit.expectedAt, edit.expectedAt + edit.expected.length),
    part: place(edit, roles),
  }));
}

function place({ written, expected, expectedAt }: LetterEdit, roles: readonly LetterRole[]): WordPart {
  const parts = roles.slice(expectedAt, expectedAt + expected.length).map(partOf);
  if (parts.length > 0) return parts.includes('stem') ? 'stem' : parts[0];
  if (expectedAt === roles.length) {
    if (ENDINGS.includes(written) || roles.at(-1) === 'INFL-SFX') return 'inflection';
    return PRONOUN_SUFFIXES.includes(written) ? 'suffix' : partOf(roles[expectedAt - 1]);
  }
  const atFront = expectedAt === 0 || roles[expectedAt - 1] === 'PARTICLE';
  if (atFront && prefixSpelled(written)) return 'particle';
  const next = partOf(roles[expectedAt]);
  return next === 'stem' || atFront ? 'stem' : next;
}

const INFLECTING = new Set(['NOUN', 'ADJ', 'VERB', 'AUX', 'NUM', 'ADP', 'X']);

const PLURAL = /...(?:ימ|ות)$/;

const isEnding = (letters: string) =>
  ['', ...ENDINGS].some(
    (ending) => letters.startsWith(ending) && ['', ...PRONOUN_SUFFIXES].includes(letters.slice(ending.length)),
  );

/**
 * Whether `written` is the stem of the key's word with affixes from the closed sets.
 * This knows a form that no lexicon has, such as a plural with the wrong ending.
 */
export function hasOtherAffixes(written: string, reading: Reading): boolean {
  const word = withoutFinals(written);
  const wanted = withoutFinals(reading.surface);
  if (PLURAL.test(word) && PLURAL.test(wanted) && word.slice(0, -2) === wanted.slice(0, -2)) return true;
  const start = reading.roles.findIndex(isInStem);
  const end = reading.roles.findLastIndex(isInStem) + 1;
  const stem = wanted.slice(start, end);
  const at = stem.length > 1 ? word.lastIndexOf(stem) : -1;
  if (at < 0) return false;

  const [front, back] = [word.slice(0, at), word.slice(at + stem.length)];
  const [sameFront, sameBack] = [front === wanted.slice(0, start), back === wanted.slice(end)];
  const conjugated = reading.pos === 'VERB' && VERB_PREFIXES.includes(front.slice(-1));
  const frontFits = sameFront || !!prefixSpelled(conjugated ? front.slice(0, -1) : front);
  const backFits = sameBack || (INFLECTING.has(reading.pos) && isEnding(back));
  // Two letters turn up inside many words, so so short a stem must keep one side.
  return frontFits && backFits && (stem.length > 2 || sameFront || sameBack);
}

/** Whether the edit only leaves out a ו or י that pointed spelling does not have: דברו, שלחן, יכתב, תקוה. */
export function isDefective(
  { written, expected, expectedAt }: LetterEdit,
  { surface, roles, tense }: Reading,
): boolean {
  if (written || !isVowelLetter(expected)) return false;
  if (surface[expectedAt - 1] === expected || surface[expectedAt + 1] === expected) return true;
  if (expectedAt === surface.length - 1) return false;
  const stemStart = roles.findIndex(isInStem);
  const isEarly = expectedAt === stemStart + 1 || (roles[expectedAt - 1] === 'R1' && expected === 'ו');
  if (roles[expectedAt] === 'STEM') return isEarly && surface.length - stemStart > 4;
  return (
    roles[expectedAt] === 'PATTERN' && (isEarly || (expected === 'ו' && (tense === 'future' || tense === 'infinitive')))
  );
}
