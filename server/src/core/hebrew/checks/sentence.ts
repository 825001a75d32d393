import type { Parse } from '../analysis/parse';
import type { Tagged } from '../analysis/tagger';

/** A token as the checks see it. */
export interface Word {
  readonly text: string;
  /** Likeliest first. */
  readonly parses: readonly Parse[];
  readonly weights: readonly number[];
  readonly best: Parse;
}

export type Test = (parse: Parse) => boolean;

/** The tagger has seen only correct text, and explains mistakes away. So the readings' own frequency has a say. */
const WEIGHT_OF_CONTEXT = 0.55;
/** Readings of this weight raise a suspicion. */
export const SUSPECT = 0.05;
/** A reading that has this much of the weight of its best rival clears a word. Rarer ones are left to the judge. */
const PLAUSIBLE = 0.3;
/** So does a word that is spelled the same without any particles or suffix, unless it is this much rarer in log count. */
const HOMOGRAPH_GAP = 5;

export function wordOf({ candidates, odds, best }: Tagged): Word {
  const { token: text, parses, shares } = candidates;
  if (parses.length === 1) return { text, parses, weights: odds, best };
  const weights = new Array<number>(parses.length);
  // The readings are few and nearly in order, which suits an insertion sort.
  const sorted = parses.slice();
  for (let i = 0; i < parses.length; i++) {
    const weight = WEIGHT_OF_CONTEXT * odds[i] + (1 - WEIGHT_OF_CONTEXT) * shares[i];
    let at = i;
    for (; at > 0 && weights[at - 1] < weight; at--) {
      weights[at] = weights[at - 1];
      sorted[at] = sorted[at - 1];
    }
    weights[at] = weight;
    sorted[at] = parses[i];
  }
  return { text, parses: sorted, weights, best: sorted[0] };
}

/** How likely the word is to pass the test. */
export const share = ({ parses, weights }: Word, test: Test): number =>
  parses.reduce((total, parse, i) => (test(parse) ? total + weights[i] : total), 0);

/** The likeliest reading that passes the test, if it is likely enough to build a suspicion on and is no guess. */
export function readAs(word: Word | undefined, test: Test): Parse | undefined {
  for (let i = 0; word && i < word.parses.length && word.weights[i] >= SUSPECT; i++) {
    if (word.parses[i].entry && test(word.parses[i])) return word.parses[i];
  }
  return undefined;
}

/** Every reading that passes the test and that the writer may have meant. */
export function plausibly({ parses, weights }: Word, test: Test): Parse[] {
  const first = parses.findIndex(test);
  const isHomograph = ({ host, tag, entry, prior }: Parse) =>
    host === entry?.form &&
    host === parses[first].host &&
    !tag.suffix &&
    tag.tense !== 'imperative' &&
    prior > parses[first].prior - HOMOGRAPH_GAP;
  return parses.filter((parse, i) => test(parse) && (weights[i] >= PLAUSIBLE * weights[first] || isHomograph(parse)));
}

/** Whether a reading that passes the test is plausible beside all others. */
export const mayBe = (word: Word, test: Test): boolean => share(word, test) >= PLAUSIBLE * word.weights[0];

export const isNoun: Test = ({ tag }) => tag.pos === 'NOUN';
export const isName: Test = ({ tag }) => tag.pos === 'PROPN';
/** Only the names of a short list have a gender. */
export const isFamiliarName: Test = ({ tag }) => tag.pos === 'PROPN' && tag.gender !== undefined;
export const isAdjective: Test = ({ tag }) => tag.pos === 'ADJ' && !tag.construct;
export const isPersonalPronoun: Test = ({ tag, lemma }) => tag.pos === 'PRON' && lemma === 'הוא';
export const isDemonstrative: Test = ({ tag, lemma }) => tag.pos === 'PRON' && lemma === 'זה';
export const isNominal: Test = (parse) => isNoun(parse) || isName(parse) || parse.tag.pos === 'PRON';
export const isVerb: Test = ({ tag }) => tag.pos === 'VERB' || tag.pos === 'AUX';
export const isFinite: Test = (parse) => isVerb(parse) && parse.tag.tense !== 'infinitive';
export const isQuantifier: Test = ({ tag }) => (tag.pos === 'DET' || tag.pos === 'NUM') && !tag.suffix;
export const isPossessive: Test = ({ lemma, tag, prefix }) => lemma === 'של' && !!tag.suffix && !prefix.letters;
/** Mum, Dad and the grandparents are definite without an article, as names are. */
export const isKin: Test = ({ host }) => /^(אי?מא|אבא|סבת?א)$/.test(host);
export const hasArticle: Test = ({ prefix }) => prefix.article !== 'none';

/** Has no particle but perhaps the article, so that it can continue the phrase before it. */
export const continues: Test = ({ prefix }) => !prefix.and && !prefix.subordinator && !prefix.preposition;

/** The best reading at a position that may lie outside the sentence. */
export const bestAt = (words: readonly Word[], index: number): Parse | undefined => wordAt(words, index)?.best;

export const wordAt = (words: readonly Word[], index: number): Word | undefined =>
  index >= 0 && index < words.length ? words[index] : undefined;

export function holdsAt(words: readonly Word[], index: number, test: Test): boolean {
  const parse = bestAt(words, index);
  return parse !== undefined && test(parse);
}
