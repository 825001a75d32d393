import { DEFAULT_PENALTIES } from '../scoring/penalties';
import type { Sentence } from '../text/words';
import type { Vocabulary } from './vocabulary';

/** No more correct answers than this are aligned in full. */
const SHORTLIST = 24;

const BROKEN_PAIR = 0.25;

/**
 * The indices of the correct answers that are worth aligning, in rank order. Where alternatives spell out very many,
 * these are the ones that share most words and pairs of words with the answer.
 */
export function shortlist(
  answer: Sentence,
  targets: readonly Sentence[],
  vocabulary: Vocabulary,
  unfinished: boolean,
): number[] {
  const ranks = [...targets.keys()];
  if (targets.length <= SHORTLIST) return ranks;

  /** For each word of the key: what its nearest written word would cost, and where that word stands. */
  const nearest = new Map<string, { penalty: number; places: number[] }>();
  const nearestTo = (target: Sentence, j: number) => {
    const sides = vocabulary.sides(answer, target);
    const penalties = answer.words.map((_, i) => {
      const relation = sides.relation(i, j);
      if (typeof relation === 'string') return relation === 'same' ? 0 : DEFAULT_PENALTIES.missing;
      return relation.kind === 'variant' ? 0 : DEFAULT_PENALTIES[relation.kind];
    });
    const penalty = Math.min(DEFAULT_PENALTIES.missing, ...penalties);
    const found = { penalty, places: [...penalties.keys()].filter((i) => penalties[i] === penalty) };
    nearest.set(target.words[j].letters, found);
    return found;
  };

  const estimates = targets.map((target) => {
    const length = unfinished ? Math.min(target.words.length, answer.words.length - 1) : target.words.length;
    let estimate = unfinished ? 0 : Math.max(0, answer.words.length - length) * DEFAULT_PENALTIES.extra;
    let before = [-1];
    for (let j = 0; j < length; j++) {
      const { penalty, places } = nearest.get(target.words[j].letters) ?? nearestTo(target, j);
      estimate += penalty + (places.some((i) => before.includes(i - 1)) ? 0 : BROKEN_PAIR);
      before = places;
    }
    return estimate;
  });
  return ranks
    .sort((a, b) => estimates[a] - estimates[b])
    .slice(0, SHORTLIST)
    .sort((a, b) => a - b);
}
