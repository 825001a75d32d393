/** For each three letters in a row, minus the log probability of the third, in steps of 1 / {@link COST_STEPS}. */
export type LetterModel = Uint8Array;

export const COST_STEPS = 16;

const LETTER_BITS = 5;
export const LETTER_CODES = 1 << LETTER_BITS;
export const TRIGRAMS = LETTER_CODES ** 3;

const ALPHABET = 'אבגדהוזחטיךכלםמןנסעףפץצקרשת\'"';

/** The word's trigrams, as indices into a model. Code 0 stands for its edges. */
export function trigramsOf(word: string): number[] {
  const trigrams: number[] = [];
  for (let at = 0, trigram = 0; at <= word.length; at++) {
    const code = at < word.length ? ALPHABET.indexOf(word[at]) + 1 : 0;
    trigram = ((trigram << LETTER_BITS) | code) % TRIGRAMS;
    trigrams.push(trigram);
  }
  return trigrams;
}

/** The log probability that a word of the model's kind is spelled just so. */
export const spellingOdds = (model: LetterModel, word: string): number =>
  -trigramsOf(word).reduce((cost, trigram) => cost + model[trigram], 0) / COST_STEPS;
