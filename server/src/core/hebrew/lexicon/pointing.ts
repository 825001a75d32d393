import { withoutPoints } from '../letters';

const [SHVA, HIRIQ, HOLAM, QUBUTS, DAGESH] = '\u05B0\u05B4\u05B9\u05BB\u05BC';
const VOWEL = /[\u05B0-\u05BB\u05C7]/;

export const isPointed = (word: string): boolean => VOWEL.test(word);

/** Whether the letter only marks the vowel of the one before it. */
function isSilent([letter, ...marks]: string, before: string): boolean {
  const points = marks.join('');
  if (letter === 'ו') return !VOWEL.test(before) && (points === DAGESH || points === HOLAM || points === '');
  return 'יאה'.includes(letter) && !VOWEL.test(points) && !points.includes(DAGESH);
}

/**
 * Spells a pointed word as it is written without points, where ו and י stand for vowels and are doubled as
 * consonants. Whether an i in an open syllable gets its י depends on the word, so the caller chooses.
 */
export function unpointed(word: string, { yodForI } = { yodForI: false }): string {
  const letters = word.normalize('NFD').match(/\P{M}\p{M}*/gu) ?? [];
  const silent = letters.map((letter, i) => i > 0 && isSilent(letter, letters[i - 1]));
  const spelled = letters.map((pointed, i) => {
    const letter = withoutPoints(pointed);
    const [before, after] = [letters[i - 1] ?? '', letters.at(i + 1) ?? ''];
    if (silent[i] || !after) return letter;
    const lacksO = pointed.includes(HOLAM) && !silent[i + 1];
    if (lacksO || pointed.includes(QUBUTS)) return letter + 'ו';
    const alone = i > 0 && !before.startsWith(letter) && !after.startsWith(letter);
    if (letter === 'ו' && alone) return 'וו';
    const besideVowelLetter = silent[i - 1] || silent[i + 1];
    if (letter === 'י' && alone && !besideVowelLetter) return 'יי';
    const openI =
      pointed.includes(HIRIQ) && !after.startsWith('י') && (!after.includes(SHVA) || after.includes(DAGESH));
    return yodForI && openI ? letter + 'י' : letter;
  });
  return spelled.join('');
}
