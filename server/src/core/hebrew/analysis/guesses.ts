import { agreement, uniform, type Tag } from '../lexicon/tag';
import type { PartOfSpeech } from '../reading';
import type { Parse } from './parse';
import { fits, NO_PREFIX, splits, type Prefix } from './prefixes';

const SHORTEST_HOST = 2;
const GUESS = -2;
/** Each further letter makes it less likely that an unknown host is spelled just so. */
const PER_LETTER = -0.5;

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

/** Cautious readings of a word that the lexicon lacks: a name, noun or adjective, after any particles. */
export function guesses(word: string, oddsOf: (prefix: Prefix, tag: Tag) => number): Parse[] {
  const possible = [NAME, ...(BY_ENDING.find(([ending]) => ending.test(word))?.[1] ?? [])];
  return splits(word)
    .filter(({ host }) => host === word || host.length >= SHORTEST_HOST)
    .flatMap(({ prefixes, host }) =>
      prefixes.flatMap((prefix) =>
        possible
          .filter((tag) => fits(prefix, tag))
          .map((tag) => {
            const prior = GUESS + oddsOf(prefix, tag) - PER_LETTER * prefix.letters.length;
            return { prefix, host, lemma: host, tag, entry: undefined, prior };
          }),
      ),
    );
}

const SHAPES: readonly (readonly [RegExp, Tag])[] = [
  [/^\d/, tags('NUM')],
  [/^\p{Lu}/u, NAME],
  [/^[\p{L}\uFFFC]/u, tags('X')],
  [/^[\p{S}%]/u, tags('SYM')],
];
const PUNCTUATION = tags('PUNCT');

/** The one reading of a token that is no Hebrew word. */
export function nonWord(token: string): Parse {
  const tag = SHAPES.find(([shape]) => shape.test(token))?.[1] ?? PUNCTUATION;
  return { prefix: NO_PREFIX, host: token, lemma: token, tag, entry: undefined, prior: 0 };
}
