/** Parts of speech, as Universal Dependencies names them. */
export type PartOfSpeech =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PRON'
  | 'PROPN'
  | 'PUNCT'
  | 'SCONJ'
  | 'SYM'
  | 'VERB'
  | 'X';

export type Binyan = 'PAAL' | 'NIFAL' | 'PIEL' | 'PUAL' | 'HIFIL' | 'HUFAL' | 'HITPAEL';

export type Tense = 'past' | 'present' | 'future' | 'imperative' | 'infinitive';

/** What a word agrees in. A feature that the form leaves open is absent. */
export interface Agreement {
  readonly person?: 1 | 2 | 3;
  readonly gender?: 'masculine' | 'feminine' | 'common';
  readonly number?: 'singular' | 'plural' | 'dual';
}

/** What one letter does in its word. `R1` to `R4` are the radicals; `STEM` is a stem letter where no root is known. */
export type LetterRole =
  'PARTICLE' | 'R1' | 'R2' | 'R3' | 'R4' | 'PATTERN' | 'STEM' | 'INFL-PFX' | 'INFL-SFX' | 'PRO-SFX';

/** A small word that is joined to the front of another: ו, ש, ה, ב and the like. */
export interface Particle {
  readonly form: string;
  readonly pos: PartOfSpeech;
  /** Set for the article that ב, כ and ל swallow. It has no letter in the word. */
  readonly unwritten?: true;
}

/** One way to read a written word: all that figure 1 of Dickinson, Kübler and Meyer (2012) annotates. */
export interface Reading extends Agreement {
  /** The whole word in Hebrew script, particles included, without vowel points. */
  readonly surface: string;
  readonly particles: readonly Particle[];
  readonly lemma: string;
  readonly pos: PartOfSpeech;
  readonly tense?: Tense;
  readonly binyan?: Binyan;
  readonly construct?: boolean;
  /** The radicals, without final shapes, including any that this form does not show. */
  readonly root?: string;
  /** Whom a pronominal suffix stands for. */
  readonly suffix?: Agreement;
  /** One role for each character of `surface`. */
  readonly roles: readonly LetterRole[];
  /** Set where no lexicon or teacher vouches for the reading. */
  readonly guessed?: true;
}
