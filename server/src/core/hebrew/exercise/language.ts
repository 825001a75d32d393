import { memoised, Recent } from '../../caching';
import type { KeyWord, Language } from '../../language/language';
import { attempt, Refusal } from '../../refusal';
import { normalise, punctuationBefore, type Sentence, type Word } from '../../text/words';
import { guessReading } from '../affixes';
import { withoutPoints } from '../letters';
import { isPointed } from '../lexicon/pointing';
import type { Reading } from '../reading';
import { toHebrew, toLatin } from '../transliteration';
import type { Show } from './describe';
import { HEBREW_COSTS } from './edits';
import { freeMoves } from './free-moves';
import { applyNote, parseNote, type Note } from './notes';
import { brokenRule } from './order-rules';
import { spelledLike } from './points';
import { relate, type Morphology } from './relate';

/** Stands in for the analyser if its model cannot be loaded. */
export const CLOSED_SETS_ONLY: Morphology = {
  readings: () => [],
  paradigm: () => [],
  analyseText: () => [],
  analyse: (tokens) => tokens.map(guessReading),
};

const REMEMBERED_WORDS = 2000;

/** A written word is held against each word of the key in turn, and many learners need the same table. */
function remembering(morphology: Morphology): Morphology {
  const readings = new Recent<Reading[]>(REMEMBERED_WORDS);
  return {
    analyse: (tokens) => morphology.analyse(tokens),
    analyseText: (text) => morphology.analyseText(text),
    readings: (word) => readings.get(word, () => morphology.readings(word)),
    paradigm: memoised((reading: Reading) => morphology.paradigm(reading)),
  };
}

const PLAIN_HEBREW = /^[א-ת]+$/;

/** A quotation mark between particles and their word: ה"ספר". */
const OPENING_QUOTE = /^((?:[ושהבכלמ]\p{M}*){1,3})'(?=\p{L}\p{M}*\p{L})/u;

/** Hebrew keyboards have these three, for Yiddish. They look just like their two letters. */
const withoutLigatures = (word: string) =>
  word.replaceAll('\u05F0', 'וו').replaceAll('\u05F1', 'וי').replaceAll('\u05F2', 'יי');

/** The lexicon tells an acronym's gershayim from a geresh, which answers need not. */
const withGershayim = (letters: string) => letters.replace(/(?<=..)'(?=[^ה]$)/, '"');

/** Exercises in Hebrew script or in the paper's transliteration. Inside, all words are in Hebrew script. */
export class HebrewLanguage implements Language {
  readonly hasCapitals = false;
  readonly editCosts = HEBREW_COSTS;
  readonly freeMoves = freeMoves;
  readonly show: Show;
  private readonly morphology: Morphology;

  constructor(
    readonly tag: string,
    morphology: Morphology,
  ) {
    this.morphology = remembering(morphology);
    this.show = tag === 'he' ? (letters) => letters : toLatin;
  }

  lettersOf = (word: string): string => (PLAIN_HEBREW.test(word) ? word : withoutPoints(this.pointed(word)));

  relate(written: Word, expected: KeyWord) {
    const reading = expected.reading ?? guessReading(expected.letters);
    const wanted = reading.surface.includes('"') ? { ...reading, surface: normalise(reading.surface) } : reading;
    const letters =
      written.text === written.letters ? written.letters : spelledLike(this.pointed(written.text), wanted.surface);
    const keyed = expected.text === expected.letters ? expected.text : this.pointed(expected.text);
    if (letters === wanted.surface || (isPointed(keyed) && spelledLike(keyed, written.letters) === written.letters))
      return 'same';
    return relate({ text: written.text, letters, wanted, show: this.show }, this.morphology);
  }

  annotate(sentence: Sentence, notes: readonly string[]): Reading[] {
    const tokens: string[] = [];
    const places = sentence.words.map((word, at) => {
      const mark = punctuationBefore(sentence, at).charAt(0);
      if (mark) tokens.push(mark);
      return tokens.push(this.spelling(word)) - 1;
    });
    const readings = this.morphology.analyse([...tokens, punctuationBefore(sentence, places.length).charAt(0) || '.']);
    const corrections = notes
      .map((text) => attempt(() => this.readNote(text)))
      .filter((note): note is Note => !(note instanceof Refusal));
    return sentence.words.map((word, at) => {
      const reading = readings[places[at]];
      const note = corrections.find((each) => this.isAbout(each, word));
      return note ? applyNote({ ...note, surface: reading.surface }, this.readingsBeside(reading)) : reading;
    });
  }

  brokenRule: Language['brokenRule'] = (disorder) => brokenRule(disorder, this.show);

  /** A reading, and then the lexicon's others for the same letters. */
  readingsBeside = (reading: Reading): Reading[] => [reading, ...this.morphology.readings(reading.surface)];

  /** Reads a `word:` line, or throws a {@link Refusal} that says what is wrong with it. */
  readNote = (text: string): Note => parseNote(text, this.lettersOf);

  isAbout = ({ surface }: Note, word: Word): boolean => surface === word.letters || surface === this.spelling(word);

  /** How the lexicon spells a word that may be pointed. */
  private spelling({ text, letters }: Word): string {
    const read = isPointed(text) ? this.morphology.analyseText(text) : [];
    return read.length === 1 ? read[0].reading.surface : withGershayim(letters);
  }

  private pointed(word: string): string {
    const plain = normalise(word);
    const script = this.tag === 'he' ? withoutLigatures(plain.toLowerCase()) : toHebrew(plain);
    return script.includes("'") ? script.replace(OPENING_QUOTE, '$1') : script;
  }
}
