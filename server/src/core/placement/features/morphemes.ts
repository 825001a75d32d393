import type { Agreement, PartOfSpeech, Particle, Reading } from '../../hebrew/reading';
import type { KeyWord } from '../../language/language';
import { isCapitalised } from '../../text/words';

/** A slot with nothing in it, such as the place before a word's first letter. */
export const EMPTY = '#';

/** The paper's tags, which are those of the Hebrew Treebank. */
const TAGS: Readonly<Record<PartOfSpeech, string>> = {
  ADJ: 'JJ',
  ADP: 'IN',
  ADV: 'RB',
  AUX: 'AUX',
  CCONJ: 'CC',
  DET: 'DT',
  INTJ: 'INTJ',
  NOUN: 'NN',
  NUM: 'CD',
  PRON: 'PRP',
  PROPN: 'NNP',
  PUNCT: 'PUNC',
  SCONJ: 'REL',
  SYM: 'SYM',
  VERB: 'VB',
  X: 'X',
};

const STOPS: Readonly<Partial<Record<string, string>>> = { '?': 'yyQM', '!': 'yyEXCL' };

export const stopTag = (punctuation: string): string => STOPS[punctuation.charAt(0)] ?? 'yyDOT';

const particleTag = ({ pos }: Particle) => (pos === 'DET' ? 'H' : TAGS[pos]);

const SMALL_WORD = /^\p{Ll}{1,3}$/u;

/** Stands in for the tag where the language has no analyser. Small words are mostly grammar, and never names. */
function shapeOf({ text, letters }: KeyWord): string {
  if (SMALL_WORD.test(text)) return letters;
  if (/\d/.test(text)) return 'CD';
  return isCapitalised(text) ? 'CAPITAL' : 'WORD';
}

/** The tag of each morpheme of a word: its particles, an unwritten article included, and then the word proper. */
export const tagsOf = (word: KeyWord): string[] =>
  word.reading ? [...word.reading.particles.map(particleTag), TAGS[word.reading.pos]] : [shapeOf(word)];

/** The index, among {@link tagsOf}, of the morpheme that holds a letter. */
export function morphemeAt({ reading }: KeyWord, letter: number): number {
  const particles = reading?.particles ?? [];
  let end = 0;
  const found = particles.findIndex(({ form, unwritten }) => letter < (end += unwritten ? 0 : form.length));
  return found < 0 ? particles.length : found;
}

/** Person, gender and number, as in `3cp` and `-fs`. */
export function agreementCode({ person, gender, number }: Agreement = {}): string {
  const anyGender = person !== undefined ? 'c' : '-';
  return `${person ?? '-'}${gender?.charAt(0) ?? anyGender}${number?.charAt(0) ?? '-'}`;
}

export interface Phrase {
  readonly label: string;
  /** The head's tag, with its binyan if it is a verb. */
  readonly head: string;
  readonly agreement: string;
}

const PHRASES: Readonly<Partial<Record<string, string>>> = {
  IN: 'PP',
  REL: 'SBAR',
  VB: 'VP',
  AUX: 'VP',
  NN: 'NP',
  NNP: 'NP',
  PRP: 'NP',
};

const HEADS: readonly (readonly PartOfSpeech[])[] = [['VERB', 'AUX'], ['NOUN', 'PROPN', 'PRON'], ['ADJ']];

/** A preposition or relative particle heads what it opens. Otherwise the first verb is the head, or else the first noun. */
export function phraseOf(words: readonly KeyWord[]): Phrase {
  const opening = words.flatMap(tagsOf).find((tag) => tag !== 'CC');
  const headed = (tag: string, reading?: Reading): Phrase => ({
    label: PHRASES[tag] ?? (words.length > 1 ? `${tag}P` : tag),
    head: reading?.binyan && tag === 'VB' ? `${tag}.${reading.binyan}` : tag,
    agreement: agreementCode(reading),
  });
  if (opening === 'IN' || opening === 'REL') return headed(opening);
  const heads = HEADS.flatMap((kinds) => words.filter(({ reading }) => reading && kinds.includes(reading.pos)));
  const head = heads.at(0) ?? words[0];
  return headed(tagsOf(head).at(-1) ?? EMPTY, head.reading);
}
