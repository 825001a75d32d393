import { isVowelLetter, LOOK_ALIKE, SOUND_ALIKE, withFinals, withoutFinals } from '../letters';

export type SlipKind =
  'final' | 'sound' | 'look' | 'lacks vowel' | 'extra vowel' | 'lacks silent' | 'extra silent' | 'swap' | 'extra';

/** A word that the writer may have meant. */
export interface Slip {
  readonly meant: string;
  readonly kind: SlipKind;
  /** The letters written and the letters meant. Either may be empty. */
  readonly written: string;
  readonly right: string;
  readonly at: number;
}

/** For each letter, the others in its groups. */
const partners = (groups: readonly string[]): Partial<Record<string, string>> =>
  Object.fromEntries(
    Array.from(groups.join(''), (letter) => [
      letter,
      groups
        .filter((group) => group.includes(letter))
        .join('')
        .replaceAll(letter, ''),
    ]),
  );

const [SOUNDS_LIKE, LOOKS_LIKE] = [SOUND_ALIKE, LOOK_ALIKE].map(partners);
const SILENT = 'אהע';

/** Undoes each slip that a learner is likely to make, the likelier kinds first. Most results are no words. */
export function slipsBehind(word: string): Slip[] {
  const letters = withoutFinals(word);
  const shaped = withFinals(word);
  const slips = new Map<string, Slip>();
  const undo = (kind: SlipKind, at: number, length: number, right: string) => {
    const end = at + length;
    const meant =
      end < letters.length
        ? letters.slice(0, at) + right + shaped.slice(end)
        : withFinals(letters.slice(0, at) + right);
    if (meant !== word && !slips.has(meant))
      slips.set(meant, { meant, kind, at, written: letters.slice(at, at + length), right });
  };
  undo('final', 0, 0, '');
  for (const [at, letter] of Array.from(letters).entries()) {
    for (const other of SOUNDS_LIKE[letter] ?? '') undo('sound', at, 1, other);
    if (letter === 'ב') undo('sound', at, 1, 'וו');
    if (letters.startsWith('וו', at)) undo('sound', at, 2, 'ב');
    for (const vowel of 'וי') undo('lacks vowel', at + 1, 0, vowel);
    // A first letter carries a syllable, so it is not added unheard.
    const unheard = at > 0 && SILENT.includes(letter);
    undo(isVowelLetter(letter) ? 'extra vowel' : unheard ? 'extra silent' : 'extra', at, 1, '');
    for (const silent of SILENT) undo('lacks silent', at + 1, 0, silent);
  }
  for (const [at, letter] of Array.from(word).entries()) {
    for (const other of LOOKS_LIKE[letter] ?? '') undo('look', at, 1, other);
    if (at > 0) undo('swap', at - 1, 2, letters[at] + letters[at - 1]);
  }
  return [...slips.values()];
}
