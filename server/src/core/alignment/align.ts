import { DEFAULT_PENALTIES } from '../scoring/penalties';
import { isMove, mistakesOf, totalDeduction, type Mistake } from './mistakes';
import { NONE, pairWords, withStandIns, type Partners, type Sides } from './pairing';

export interface Alignment {
  readonly partners: readonly number[];
  readonly mistakes: readonly Mistake[];
}

/** Keeps the search quick on long answers that repeat a few words many times. */
const MOST_TRIALS = 150;

/**
 * Finds which word is which, and the mistakes that follow. Repeated words, and forms of one word, are interchangeable:
 * they trade partners for as long as that makes the mistakes fewer.
 */
export function align(sides: Sides): Alignment {
  let best = judge(sides, pairWords(sides));
  let trials = 0;
  for (let improved = true; improved;) {
    improved = false;
    for (const traded of trades(sides, best.paired, best.mistakes)) {
      if (++trials > MOST_TRIALS) return best;
      const rival = judge(sides, traded);
      // Two like words that changed places are one transposition, though two slips would cost less.
      if (rival.badness >= best.badness || rival.mistakes.length > best.mistakes.length) continue;
      [best, improved] = [rival, true];
      break;
    }
  }
  return best;
}

/** Fewer marks win, then fewer moves, then shorter ones. */
function judge(sides: Sides, paired: Partners) {
  const partners = paired.includes(NONE) ? withStandIns(sides, paired) : paired;
  const mistakes = mistakesOf(sides, partners);
  const distance = partners.reduce((total, j, i) => total + (j === NONE ? 0 : Math.abs(i - j)), 0);
  const badness = totalDeduction(mistakes, DEFAULT_PENALTIES) + mistakes.filter(isMove).length / 1e3 + distance / 1e8;
  return { paired, partners, mistakes, badness };
}

/** Each pairing in which a word from a mistake takes another word that it fits, and that word's writer takes its old one. */
function trades(sides: Sides, paired: Partners, mistakes: readonly Mistake[]): Partners[] {
  const suspects = new Array<boolean>(paired.length).fill(false);
  const wanted = new Array<boolean>(sides.expected.length).fill(false);
  for (const { written, expected } of mistakes) {
    for (const i of written) suspects[i] = true;
    for (const j of expected) wanted[j] = true;
  }
  const fits = (i: number, j: number) => j === NONE || sides.relation(i, j) !== 'unrelated';
  const isRepeat = (i: number, j: number) =>
    sides.written[i].letters === sides.expected[j].letters ||
    (paired[i] !== NONE && sides.expected[paired[i]].letters === sides.expected[j].letters);

  const found: Partners[] = [];
  for (let i = 0; mistakes.length > 0 && i < paired.length; i++) {
    for (let j = 0; j < sides.expected.length; j++) {
      if (j === paired[i]) continue;
      const worthTrying = suspects[i] && wanted[j] ? fits(i, j) : (suspects[i] || wanted[j]) && isRepeat(i, j);
      if (!worthTrying) continue;
      const rival = paired.indexOf(j);
      const traded = paired.with(i, j);
      if (rival !== NONE) traded[rival] = fits(rival, paired[i]) ? paired[i] : NONE;
      if (found.push(traded) > MOST_TRIALS) return found;
    }
  }
  return found.length > 1 ? [...found, inOrder(sides, paired)] : found;
}

/** The pairing in which each repeated word keeps its order. No one trade may lead there. */
function inOrder({ written }: Sides, paired: Partners): Partners {
  return paired.map((j, i) => {
    if (j === NONE) return j;
    const copies = [...paired.keys()].filter((k) => paired[k] !== NONE && written[k].letters === written[i].letters);
    return copies.map((k) => paired[k]).sort((a, b) => a - b)[copies.indexOf(i)];
  });
}
