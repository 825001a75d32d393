const PLAIN = 'כמנפצ';
const FINAL = 'ךםןףץ';

/** Vowel points and cantillation marks. The maqaf and other punctuation in that block are not among them. */
const POINTS = /[\u0591-\u05BD\u05BF\u05C1\u05C2\u05C4\u05C5\u05C7]/g;

export const withoutPoints = (text: string): string => text.replace(POINTS, '');

/** Writes every final letter in its ordinary shape. */
export function withoutFinals(word: string): string {
  for (let at = 0; at < word.length; at++) {
    const final = FINAL.indexOf(word[at]);
    if (final >= 0) word = word.slice(0, at) + PLAIN[final] + word.slice(at + 1);
  }
  return word;
}

/** Gives each letter the shape that its place calls for: final at the end of the word, and only there. */
export function withFinals(word: string): string {
  const plain = withoutFinals(word);
  const last = plain ? PLAIN.indexOf(plain[plain.length - 1]) : -1;
  return last < 0 ? plain : plain.slice(0, -1) + FINAL[last];
}

/** Letters that modern Hebrew can pronounce alike, so that learners write one for another. */
export const SOUND_ALIKE = ['אעה', 'טת', 'כח', 'כק', 'סש', 'בו'];

export const soundAlike = (a: string, b: string): boolean =>
  a !== b && SOUND_ALIKE.some((group) => group.includes(withoutFinals(a)) && group.includes(withoutFinals(b)));

/** Letters that are easily mistaken for each other in print. */
export const LOOK_ALIKE = ['דר', 'בכ', 'הח', 'חת', 'וז', 'ון', 'גנ', 'םס'];

export const lookAlike = (a: string, b: string): boolean =>
  a !== b && LOOK_ALIKE.some((group) => group.includes(a) && group.includes(b));

/** Whether the letter can stand for a vowel in unpointed spelling. */
export const isVowelLetter = (letter: string): boolean => letter === 'ו' || letter === 'י';
