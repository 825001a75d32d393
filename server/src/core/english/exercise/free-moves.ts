import type { FreeMove, KeyWord } from '../../language/language';

const DAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)days?';
const PERIOD = `(?:morning|afternoon|evening|night|day|week|weekend|month|year|spring|summer|autumn|winter|${DAY})s?`;
const TIME_PHRASE = new RegExp(
  `^(?:(?:yesterday|today|tomorrow|tonight)(?: ${PERIOD})?|now|sometimes|(?:last|next|this|every) ${PERIOD}|(?:on|in|at)(?: the)? ${PERIOD}|(?:after|before) (?:school|work|breakfast|lunch|dinner)|at (?:home|school|work|noon)|in \\d{4})$`,
);
const LONGEST_PHRASE = 3;

/** Words after which a time phrase belongs to something else: “since last week”, “said that … today”. */
const BINDS = /^(?:since|until|for|from|by|of|than|is|was|that|because|when|if|who|which)$/;

/** A phrase of time or place can open or close a sentence, and “sometimes” or “usually” can open it too. */
export function freeMoves(words: readonly KeyWord[]): FreeMove[] {
  const letters = words.map((word) => word.letters);
  const isPhrase = (first: number, end?: number) => TIME_PHRASE.test(letters.slice(first, end).join(' '));
  const lengths = Array.from({ length: Math.min(LONGEST_PHRASE, words.length - 2) }, (_, at) => at + 1).reverse();
  const moves: FreeMove[] = [];

  const closing = lengths.find((length) => isPhrase(-length));
  if (
    closing &&
    !BINDS.test(letters[words.length - closing - 1]) &&
    !letters.some((word) => /^(?:that|because|when|if|who|which)$/.test(word))
  ) {
    moves.push({ first: words.length - closing, length: closing, to: 0 });
  }
  const opening = lengths.find((length) => isPhrase(0, length));
  if (opening && !BINDS.test(letters[opening])) moves.push({ first: 0, length: opening, to: words.length - opening });
  const adverb = letters.findIndex((word) => word === 'sometimes' || word === 'usually');
  if (adverb > 0 && adverb < LONGEST_PHRASE) moves.push({ first: adverb, length: 1, to: 0 });
  return moves;
}
