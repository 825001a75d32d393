import { quoted } from '../../text/bidi';
import type { Parse } from '../analysis/parse';
import { type Parser } from '../analysis/parser';
import { isVerb, type Test } from './sentence';
import { slipsBehind, type Slip, type SlipKind } from './slips';

/** A known word that one likely slip would turn into the written one. */
export interface Correction extends Slip {
  /** Likeliest first. */
  readonly parses: readonly Parse[];
}

const SOUND_BONUS = 3;

/** Of the many words near a short one, those that sound the same are weighed first. */
const promise = ({ kind, parses }: Correction) =>
  parses[0].prior + (kind === 'sound' || kind === 'final' ? SOUND_BONUS : 0);

/** The most promising comes first. */
export function corrections(parser: Parser, word: string): Correction[] {
  const found: Correction[] = [];
  for (const slip of slipsBehind(word)) {
    const parses = parser.known(slip.meant);
    if (parses.length > 0) found.push(Object.assign(slip, { parses }));
  }
  return found.sort((a, b) => promise(b) - promise(a));
}

/** What looks like a letter too many on a verb can be good Hebrew that the lexicon leaves out. */
export function isGoodHebrew({ written, right, at, meant, parses }: Correction): boolean {
  const asks: Test = (verb) => written === 'ה' && at === 0 && !verb.prefix.letters && /^[ית]/.test(meant); // התוכל?
  const hasObject: Test = ({ host }) => /[הוכמ]/.test(written) && at === meant.length && /^ל.*ות$|תי$/.test(host); // ראיתיה
  const isFullImperative: Test = ({ tag }) =>
    written === 'י' && at === 1 && /^...[וי]$/.test(meant) && tag.binyan === 'PAAL' && tag.tense === 'imperative'; // בידקי
  return !right && parses.filter(isVerb).some((verb) => asks(verb) || hasObject(verb) || isFullImperative(verb));
}

const HINTS: Record<SlipKind, (written: string, right: string) => string> = {
  final: () => 'Five letters have a special shape at the end of a word, and only there: ך ם ן ף ץ.',
  sound: (written, right) =>
    `${written} and ${right} can sound alike, so the spelling has to be learned with the word.`,
  look: (written, right) => `${written} and ${right} look alike, but are different letters.`,
  'lacks vowel': (_, right) => `Written without vowel points, this word has one more ${right}.`,
  'extra vowel': (written) => `Not every vowel is written with a letter: this word has one ${written} too many.`,
  'lacks silent': (_, right) => `This word has the letter ${right}, which is often not heard.`,
  'extra silent': (written) => `The letter ${written} does not belong here. Most a and e sounds are not written.`,
  swap: () => 'Two letters have changed places.',
  extra: (written) => `This word has one ${written} too many.`,
};

export const hintFor = ({ kind, written, right }: Slip): string => HINTS[kind](quoted(written), quoted(right));
