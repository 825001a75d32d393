import { spellingOdds, type LetterModel } from '../lexicon/letter-model';
import { magnitude, type Usage } from '../lexicon/usage';
import { agreement, uniform, type Tag } from '../lexicon/tag';
import type { PartOfSpeech } from '../reading';
import type { Parse } from './parse';
import { fits, NO_PREFIX, splits, type Prefix } from './prefixes';
import { isHebrewWord } from './tokens';

/** What is known of the words that the lexicon lacks. */
export interface GuessData {
  readonly nameLetters: LetterModel;
  /** The spelling of nouns and adjectives. */
  readonly wordLetters: LetterModel;
  /** How often each unknown word occurs in the training text, with any particles, or in a list of names. */
  readonly hosts: Usage;
}

export const SHORTEST_HOST = 2;
/** How many names and other words are expected to be new in a text as long as the training text. */
const [NEW_NAMES, NEW_WORDS] = [10_000, 3000];

const tags = (pos: PartOfSpeech, code = '', construct?: true) => uniform({ pos, ...agreement(code), construct });
const NAME = tags('PROPN');

/** What an unknown word can be besides a name, by the first ending that it has. */
const BY_ENDING: readonly (readonly [RegExp, readonly Tag[]])[] = [
  [/יים$/, [tags('ADJ', 'mp'), tags('NOUN', 'mp')]],
  [/ים$/, [tags('NOUN', 'mp'), tags('ADJ', 'mp')]],
  [/יות$/, [tags('ADJ', 'fp'), tags('NOUN', 'fp'), tags('NOUN', 'fs')]],
  [/ות$/, [tags('NOUN', 'fp'), tags('NOUN', 'fs')]],
  [/ית$/, [tags('ADJ', 'fs'), tags('NOUN', 'fs')]],
  [/ת$/, [tags('NOUN', 'fs'), tags('NOUN', 'fs', true)]],
  [/ה$/, [tags('NOUN', 'fs')]],
  [/י$/, [tags('ADJ', 'ms'), tags('NOUN', 'mp', true)]],
  [/$/, [tags('NOUN', 'ms')]],
];

const NUMBER = tags('NUM');
const NUMERAL_COUNT = 30;
/** Letters that stand for a number, as in dates: ג׳, ט״ו, תשפ״ד. */
const NUMERAL = /^(?:[א-ת]'|[טיכל]"[א-ט]|(?:ה')?ת[רש]?[י-צ]?"[א-ץ])$/;

/** Each tag that a host may have, with its expected count. */
function expectations({ nameLetters, wordLetters, hosts }: GuessData, host: string): [Tag, number][] {
  if (NUMERAL.test(host)) return [[NUMBER, NUMERAL_COUNT]];
  const asName = NEW_NAMES * Math.exp(spellingOdds(nameLetters, host));
  const asWord = NEW_WORDS * Math.exp(spellingOdds(wordLetters, host));
  const seen = (1 << magnitude(hosts, 'word', host)) >> 1;
  const scale = 1 + seen / (asName + asWord);
  const others = BY_ENDING.find(([ending]) => ending.test(host))?.[1] ?? [];
  return [[NAME, asName * scale], ...others.map((tag): [Tag, number] => [tag, (asWord * scale) / others.length])];
}

/** Cautious readings of a word that the lexicon lacks: a name, noun or adjective, after any particles. */
export function guesses(data: GuessData, word: string, oddsOf: (prefix: Prefix, tag: Tag) => number): Parse[] {
  const parses: Parse[] = [];
  for (const { prefixes, host } of splits(word)) {
    if (host !== word && (host.length < SHORTEST_HOST || !isHebrewWord(host))) continue;
    for (const [tag, count] of expectations(data, host)) {
      for (const prefix of prefixes.filter((one) => fits(one, tag))) {
        parses.push({ prefix, host, lemma: host, tag, entry: undefined, prior: Math.log(count) + oddsOf(prefix, tag) });
      }
    }
  }
  return parses;
}

const SHAPES: readonly (readonly [RegExp, Tag])[] = [
  [/^\d/, NUMBER],
  [/^\p{Lu}/u, NAME],
  [/^[\p{L}\uFFFC]/u, tags('X')],
  [/^[\p{S}%]/u, tags('SYM')],
];
const NON_WORD = 0.5;
const PUNCTUATION = tags('PUNCT');

/** The one reading of a token that is no Hebrew word. */
export function nonWord(token: string): Parse {
  const tag = SHAPES.find(([shape]) => shape.test(token))?.[1] ?? PUNCTUATION;
  return { prefix: NO_PREFIX, host: token, lemma: token, tag, entry: undefined, prior: NON_WORD };
}
