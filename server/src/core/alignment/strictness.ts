import { normalise, punctuationBefore, type Sentence } from '../text/words';
import type { Alignment } from './align';
import { isMove, type Mistake } from './mistakes';
import { NONE } from './pairing';

/** Words that are right but for their capitals. A moved word is left alone until it is in its place. */
export function caseMistakes(answer: Sentence, target: Sentence, { partners, mistakes }: Alignment): Mistake[] {
  const marked = new Set(mistakes.flatMap((mistake) => mistake.written));
  return partners.flatMap((j, i) => {
    if (marked.has(i) || (i === 0) !== (j === 0)) return [];
    const [written, expected] = [answer.words[i], target.words[j]].map(({ text }) => normalise(text));
    const differs = written !== expected && written.toLowerCase() === expected.toLowerCase();
    return differs ? [{ kind: 'case', written: [i], expected: [j] }] : [];
  });
}

/** Differences in the punctuation between words that are neighbours on both sides, and at the two ends. */
export function punctuationMistakes(answer: Sentence, target: Sentence, { partners, mistakes }: Alignment): Mistake[] {
  const moved = new Set(mistakes.filter(isMove).flatMap((mistake) => mistake.written));
  return [...partners, target.words.length].flatMap((j, i) => {
    const neighbours = j !== NONE && (i === 0 ? j === 0 : j > 0 && partners[i - 1] === j - 1) && !moved.has(i);
    const differs = neighbours && punctuationBefore(answer, i) !== punctuationBefore(target, j);
    return differs ? [{ kind: 'punctuation', written: [i], expected: [j] }] : [];
  });
}
