// Learners' real mistakes, turned into slips that can be made again in native text.
import { areForms, basesOf } from '../../src/core/english/families';
import { classOf, isKnown, type Lexicon } from '../../src/core/english/lexicon';
import { isCapitalised, tokenise, type Word } from '../../src/core/english/tokens';
import { combine } from '../../src/core/learning/hash';
import { pick, type Random } from '../../src/core/learning/random';
import type { Fault } from '../../src/core/placement/english/faults';
import { frequencyOf, type Usage } from '../../src/core/placement/english/usage';
import { detokenise } from '../../src/formats/corpora/detokenise';
import { correctedTokens, type M2Edit, type M2Sentence } from '../../src/formats/corpora/m2';
import { leastChange } from '../english/scoring';

/** What is written in place of a word. `swap` changes its place with the next. */
type Rewriting = ((word: Word) => readonly string[]) | 'swap';

interface Slip {
  readonly fault: Fault;
  readonly make: Rewriting;
}

export interface Vocabulary {
  readonly lexicon: Lexicon;
  readonly usage: Usage;
  readonly spellings: readonly string[];
}

/** A word of this frequency or more has slips of its own. Any other shares those of its usual tag. */
const VERY_COMMON = 15;
/** Wrong words are drawn from those of this frequency or more. */
const FAMILIAR = 10;
const LONGEST_CHANGE = 2;
const [VOWELS, LETTERS] = ['aeiouy', 'abcdefghiklmnoprstuvwz'].map((letters) => letters.split(''));

const TYPOS: readonly ((letters: string[], at: number, random: Random) => string[])[] = [
  (letters, at) => letters.toSpliced(at, 1),
  (letters, at) => letters.toSpliced(at, 0, letters[at]),
  (letters, at) => letters.toSpliced(at - 1, 2, letters[at], letters[at - 1]),
  (letters, at, random) => letters.with(at, pick(VOWELS.includes(letters[at]) ? VOWELS : LETTERS, random)),
];

const capitalised = (text: string) => text[0].toUpperCase() + text.slice(1);

const swapped = (word: Word, next: Word) =>
  isCapitalised(word) ? [capitalised(next.text), word.text === 'I' ? word.text : word.lower] : [next.text, word.text];

function add<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** Makes each kind of mistake, at each kind of word, as often as the learners did. */
export class Slips {
  private readonly slips = new Map<number, Slip[]>();
  /** How often each kind of word gave the learners the chance to slip. */
  private readonly chances = new Map<number, number>();
  private readonly byBase = new Map<string, string[]>();
  private readonly byTag = new Map<number, string[]>();

  constructor(
    corrected: readonly M2Sentence[],
    private readonly vocabulary: Vocabulary,
    private readonly random: Random,
  ) {
    for (const word of vocabulary.spellings.flatMap(tokenise)) {
      for (const base of basesOf(word.lower)) add(this.byBase, base, word.lower);
      // A commoner word is listed more often.
      for (let times = frequencyOf(vocabulary.usage, word.hash); times >= FAMILIAR; times--)
        add(this.byTag, this.tagOf(word), word.lower);
    }
    for (const { tokens, annotations } of corrected) {
      const edits = (annotations.get(0) ?? []).filter(({ type }) => !/UNK|SPACE/.test(type));
      for (const key of correctedTokens(tokens, edits).flatMap(tokenise).map(this.keyOf))
        this.chances.set(key, (this.chances.get(key) ?? 0) + 1);
      for (const edit of edits) this.learn(tokens, edit);
    }
  }

  /** Writes a paragraph again with so many `times` the learners' mistakes. Each fault is given by its token's offset. */
  spoil(paragraph: string, times: number): { text: string; faults: Map<number, Fault> } {
    const words = tokenise(paragraph);
    const written: string[] = [];
    const faults = new Map<number, Fault>();
    for (let at = 0; at < words.length; at++) {
      const [word, next, key] = [words[at], words.at(at + 1), this.keyOf(words[at])];
      const slips = this.slips.get(key) ?? [];
      const doesSlip = this.random() * (this.chances.get(key) ?? Infinity) < times * slips.length;
      if (!doesSlip || !next) {
        written.push(word.text);
        continue;
      }
      const { fault, make } = pick(slips, this.random);
      const made = make === 'swap' ? swapped(word, next) : make(word);
      if (made.join() !== word.text) faults.set(written.length, fault);
      const runsOn = make !== 'swap' && word.lower === '.' && made.at(-1) !== '.';
      if (runsOn && next.text !== 'I') words[at + 1] = { ...next, text: next.lower };
      if (make === 'swap') at++;
      written.push(...made);
    }
    const { text, spans } = detokenise(written);
    return { text, faults: new Map([...faults].map(([at, fault]) => [spans[at].start, fault])) };
  }

  private learn(tokens: readonly string[], edit: M2Edit): void {
    const { from, to, end } = leastChange(tokens.slice(edit.start, edit.end), edit.correction);
    const right = tokenise(to.at(0) ?? tokens.at(edit.start + end) ?? '').at(0);
    const make = right && this.rewritingOf(from, to, right);
    if (make) add(this.slips, this.keyOf(right), { make, fault: this.faultOf(from, to) });
  }

  private faultOf(from: readonly string[], to: readonly string[]): Fault {
    const [wrong, right] = [from, to].map((side) =>
      side.flatMap(tokenise).filter(({ kind }) => kind !== 'punctuation'),
    );
    if (wrong.some(({ hash }) => !isKnown(this.vocabulary.lexicon, hash))) return 'spelling';
    const isSame = wrong.length === right.length && wrong.every(({ hash }, at) => hash === right[at].hash);
    return isSame ? 'punctuation' : 'grammar';
  }

  private rewritingOf(from: readonly string[], to: readonly string[], right: Word): Rewriting | undefined {
    const { random } = this;
    const bag = (words: readonly string[]) =>
      words
        .map((word) => word.toLowerCase())
        .sort()
        .join();
    if (from.length > 1 && bag(from) === bag(to) && from[0].toLowerCase() !== right.lower) return 'swap';
    if (from.length + to.length === 0 || Math.max(from.length, to.length) > LONGEST_CHANGE) return undefined;
    if (to.length === 0) return ({ text }) => [...from, text];
    const wrong = tokenise(from.at(0) ?? '').at(0);
    if (!wrong) return () => [];
    if (wrong.lower === right.lower) return (word) => [isCapitalised(word) ? word.lower : capitalised(word.text)];
    if (this.isVeryCommon(right)) return () => from;

    const instead = (choose: (word: string) => string) => (word: Word) => {
      const chosen = choose(word.lower);
      return [isCapitalised(word) ? capitalised(chosen) : chosen];
    };
    if (!isKnown(this.vocabulary.lexicon, wrong.hash)) return instead((word) => this.misspelled(word));
    if (from.some((word) => areForms(word.toLowerCase(), right.lower))) return instead((word) => this.otherForm(word));
    return instead((word) => pick(this.byTag.get(this.tagOf(wrong)) ?? [word], random));
  }

  private misspelled(word: string): string {
    if (word.length < 3) return word;
    const at = 1 + Math.floor(this.random() * (word.length - 1));
    return pick(TYPOS, this.random)(word.split(''), at, this.random).join('');
  }

  /** The shorter of two draws, since learners leave out more endings than they add. */
  private otherForm(word: string): string {
    const forms = basesOf(word)
      .flatMap((base) => this.byBase.get(base) ?? [])
      .filter((form) => form !== word);
    if (forms.length === 0) return word;
    const [one, other] = [pick(forms, this.random), pick(forms, this.random)];
    return one.length <= other.length ? one : other;
  }

  private readonly isVeryCommon = ({ hash }: Word) => frequencyOf(this.vocabulary.usage, hash) >= VERY_COMMON;
  private readonly tagOf = ({ hash }: Word) => classOf(this.vocabulary.lexicon, hash).usualTag;
  private readonly keyOf = (word: Word) =>
    combine(this.isVeryCommon(word) ? word.hash : this.tagOf(word), Number(isCapitalised(word)));
}
