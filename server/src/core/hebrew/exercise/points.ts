import { editDistance } from '../../alignment/letter-edits';
import { isPointed } from '../lexicon/pointing';
import { isVowelLetter, withoutPoints } from '../letters';

/** Hiriq, tsere and segol, which unpointed spelling may write with י. */
const I_OR_E = /[\u05B4-\u05B6]/;
/** Hataf qamats, holam, qubuts and qamats qatan, which it may write with ו. */
const O_OR_U = /[\u05B3\u05B9-\u05BB\u05C7]/;
const QAMATS = '\u05B8';
/** A qamats can be an o only in a closed syllable: before shva, hataf qamats or dagesh. */
const CLOSES_SYLLABLE = /[\u05B0\u05B3\u05BC]/;

/**
 * Pointed text rightly leaves out some ו and י. Of the ways to write `word` without its points, this is the one
 * nearest to `other`. A word with no points has only one.
 */
export function spelledLike(word: string, other: string): string {
  if (!isPointed(word)) return withoutPoints(word);
  const pointed = word.match(/\P{M}\p{M}*/gu) ?? [];
  const letters = pointed.map(withoutPoints);
  let distance = editDistance(letters.join(''), other);
  for (let at = 0; at < letters.length - 1 && distance > 0; at++) {
    for (const addition of additions(pointed[at], pointed[at + 1])) {
      const nearer = editDistance(letters.with(at, letters[at] + addition).join(''), other);
      if (nearer < distance) [letters[at], distance] = [letters[at] + addition, nearer];
    }
  }
  return letters.join('');
}

function* additions(letter: string, next: string): Generator<string> {
  if (isVowelLetter(letter[0]) && letter.length > 1) yield letter[0];
  else if (next.startsWith('י')) yield 'י';
  if (I_OR_E.test(letter) || (letter.includes(QAMATS) && next === 'ו')) yield 'י';
  if (O_OR_U.test(letter) || (letter.includes(QAMATS) && CLOSES_SYLLABLE.test(next))) yield 'ו';
}
