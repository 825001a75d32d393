import type { Block } from '../../feedback/finding';
import type { Lesson, PlacedEdit, WordPart } from '../../language/language';
import { isSwap, slipName, slipPlace } from '../../language/spelling';
import { quoted } from '../../text/bidi';
import { allOf } from '../../text/phrases';
import { prefixSpelled } from '../analysis/prefixes';
import { isVowelLetter, lookAlike, soundAlike } from '../letters';
import type { Reading } from '../reading';
import type { Change } from './changes';
import { partsTable, type Show } from './describe';
import { isFinalSlip, isInStem } from './edits';

/** A written word that differs from the key's. */
export interface Attempt {
  /** As the learner typed it. */
  readonly text: string;
  /** In unpointed Hebrew script. */
  readonly letters: string;
  readonly wanted: Reading;
  readonly edits: readonly PlacedEdit[];
  readonly show: Show;
}

const PART_NAMES: Record<WordPart, string> = {
  particle: 'particle',
  stem: 'stem',
  inflection: 'inflection',
  suffix: 'pronoun ending',
};

/** Rules are written with Hebrew letters, which stand alone in English sentences and must not join up. */
const cited = (rule: string, show: Show) => rule.replace(/[א-ת]+/g, (letters) => quoted(show(letters)));

const places = ({ edits, letters, show }: Attempt) =>
  edits.map((edit) => `${slipPlace(edit, letters, show)} That is in the ${PART_NAMES[edit.part]}.`);

export function formLesson(attempt: Attempt, changes: readonly Change[], details: () => readonly Block[]): Lesson {
  return {
    code: 'word.form',
    message: `Check the form of ${quoted(attempt.text)}: ${allOf(changes.map(({ name }) => name))}.`,
    explain: () => [...new Set(changes.map(({ rule }) => cited(rule, attempt.show))), ...places(attempt), ...details()],
  };
}

export function spellingLesson(attempt: Attempt): Lesson {
  const slips = attempt.edits.map((edit) => slipOf(edit, attempt.wanted));
  return {
    code: 'word.spelling',
    message: `Check the spelling of ${quoted(attempt.text)}: ${allOf(new Set(slips.map(({ name }) => name)))}.`,
    explain: () => [
      ...new Set(slips.map(({ rule }) => cited(rule, attempt.show))),
      ...places(attempt),
      writtenParts(attempt),
    ],
  };
}

export function variantLesson({ text, edits, show }: Attempt): Lesson {
  const defective = edits.every(({ written, expected }) => !written && isVowelLetter(expected));
  const rule = 'Without vowel points, Hebrew usually adds ו and י to show the vowels. This is called full spelling.';
  return {
    code: 'word.spelling',
    message: defective
      ? `${quoted(text)} is the right word, but it is usually spelled more fully.`
      : `${quoted(text)} is the right word, but the teacher writes it another way.`,
    explain: () => [...(defective ? [cited(rule, show)] : []), 'This costs nothing.'],
  };
}

function slipOf(edit: PlacedEdit, { roles }: Reading): Change {
  const { written, expected, expectedAt } = edit;
  if (isFinalSlip(written, expected)) {
    return {
      name: 'a letter in the wrong shape',
      rule: 'Five letters have a final shape, used at the end of a word and only there: כ becomes ך, מ becomes ם, נ becomes ן, פ becomes ף and צ becomes ץ.',
    };
  }
  const oneForOne = written.length === 1 && expected.length === 1;
  if (oneForOne && soundAlike(written, expected)) {
    return {
      name: 'two letters that sound alike',
      rule: 'Some letters sound the same, so the sound does not tell you which to write. Words from one root keep the same letters.',
    };
  }
  if (isVowelLetter(written + expected) && roles[expectedAt] !== 'R1') {
    return {
      name: written ? 'an extra vowel letter' : 'a missing vowel letter',
      rule: 'ו shows the vowels o and u, and י shows i. Most other vowels have no letter.',
    };
  }
  if (!isSwap(edit) && expected && roles[expectedAt].startsWith('R')) {
    const likeness = oneForOne && lookAlike(written, expected) ? ' Your letter looks like the right one.' : '';
    return {
      name: written ? 'a wrong root letter' : 'a missing root letter',
      rule: `The root letters carry the meaning of a word, so another letter makes another word or none.${likeness}`,
    };
  }
  return { name: slipName(edit), rule: 'Say the word slowly, and compare it with what you wrote, letter by letter.' };
}

/** Cuts the learner's own letters where the key's word has its parts, which shows the parts and gives no letter away. */
export function writtenParts({ letters, wanted, edits, show }: Attempt): Block {
  const roles = [...wanted.roles];
  for (const { part, written, expected, expectedAt } of edits.toReversed()) {
    const inflection = expectedAt < wanted.roles.findIndex(isInStem) ? 'INFL-PFX' : 'INFL-SFX';
    const role = ({ particle: 'PARTICLE', stem: 'STEM', inflection, suffix: 'PRO-SFX' } as const)[part];
    roles.splice(expectedAt, expected.length, ...Array.from(written, () => role));
  }
  const particles = prefixSpelled(letters.slice(0, roles.lastIndexOf('PARTICLE') + 1))?.particles ?? [];
  return partsTable({ ...wanted, surface: letters, roles, particles }, show);
}
