import { join } from 'node:path';
import { normalised } from '../../../src/core/hebrew/analysis/tokens';
import { unpointed } from '../../../src/core/hebrew/lexicon/pointing';
import type { PartOfSpeech } from '../../../src/core/hebrew/reading';
import type { TreebankSentence } from '../../../src/formats/corpora/conllu';
import { readData, readDataLines } from '../../files';
import { groupBy, maxBy } from '../collections';
import { isWord, type Attested } from './lexeme';

/** What one source says of one word. */
export interface Headword {
  readonly lemma: string;
  readonly pos: PartOfSpeech;
  /** `m`, `f`, or `c` for either. */
  readonly gender?: string;
  /** Inflected forms, without tags and perhaps in defective spelling. */
  readonly forms?: readonly string[];
}

const WIKTIONARY_CLASSES: Partial<Record<string, PartOfSpeech>> = {
  noun: 'NOUN',
  n: 'NOUN',
  adj: 'ADJ',
  adv: 'ADV',
  intj: 'INTJ',
  name: 'PROPN',
  prop: 'PROPN',
};

function wikidata(data: string): Headword[] {
  const genders: Partial<Record<string, string>> = { masculine: 'm', feminine: 'f', 'feminine or masculine': 'c' };
  const json = readData(join(data, 'wikidata-nouns/nouns_queried.json.gz'));
  const nouns = JSON.parse(json) as { noun: string; gender?: string }[];
  return nouns.map(({ noun, gender = '' }) => ({ lemma: normalised(noun), pos: 'NOUN', gender: genders[gender] }));
}

function hebrewEntries(data: string): Headword[] {
  return readDataLines(join(data, 'wiktionary/Hebrew-English_Wiktionary_dictionary.tsv.gz')).flatMap((line) => {
    const [spellings, senses] = line.split('\t');
    const [lemma, ...forms] = spellings.split('|').map(normalised);
    return [...senses.matchAll(/<i>(\w+)<\/i><br><ol><li>([^<]*)/g)].flatMap(([, name, gloss]) => {
      const pos = WIKTIONARY_CLASSES[name];
      const inflected = /\b(form|plural|spelling|singular|construct|feminine) of\b/i.test(gloss);
      return pos && !inflected ? { lemma, pos, forms } : [];
    });
  });
}

function translations(data: string, attested: Attested): Headword[] {
  return readDataLines(join(data, 'wiktionary/en-he-enwiktionary.txt.gz')).flatMap((line) => {
    const [, name = '', hebrew = ''] = /\{(\w+)\}.* :: (.*)/.exec(line) ?? [];
    const pos = WIKTIONARY_CLASSES[name];
    return hebrew.split(', ').flatMap((translation) => {
      const [, word = '', gender = ''] = /^([^ ]+)(?: \{([^}]*)\})?(?: \/.*)?$/.exec(translation) ?? [];
      const spellings = /\p{M}/u.test(word) ? [true, false].map((yodForI) => unpointed(word, { yodForI })) : [word];
      const lemma = maxBy(spellings.map(normalised), attested) ?? '';
      const inflected = gender.includes('p') || (pos === 'ADJ' && (gender === 'f' || /(ית|ת|ים)$/.test(lemma)));
      if (!pos || inflected || attested(lemma) === 0) return [];
      return { lemma, pos, ...(/^[mf]$/.test(gender) && { gender }) };
    });
  });
}

/** The treebank has slips of its own, so a word must recur in it. Names must recur more, as many are plain nouns. */
const TIMES_IN_TREEBANK: Partial<Record<string, number>> = { NOUN: 2, ADJ: 2, ADV: 3, PROPN: 3 };

function treebankWords(treebank: readonly TreebankSentence[]): Headword[] {
  const words = treebank.flatMap(({ tokens }) => tokens.flatMap((token) => token.words));
  const citationForms = words.filter(({ form, lemma, features }) => form === lemma && features.Number !== 'Plur');
  return [...groupBy(citationForms, ({ lemma, upos }) => lemma + upos).values()]
    .filter((uses) => uses.length >= (TIMES_IN_TREEBANK[uses[0].upos] ?? Infinity))
    .map(([{ lemma, upos, features }]) => ({
      lemma,
      pos: upos as PartOfSpeech,
      gender: features.Gender?.[0].toLowerCase(),
    }));
}

/** The sources in order of trust. */
export const headwords = (data: string, treebank: readonly TreebankSentence[], attested: Attested): Headword[] =>
  [...wikidata(data), ...hebrewEntries(data), ...translations(data, attested), ...treebankWords(treebank)].filter(
    ({ lemma }) => isWord(lemma),
  );

export const personalNames = (data: string): string[] =>
  ['first', 'last'].flatMap((kind) => readDataLines(join(data, `names/hebrew_${kind}_names.txt.gz`))).filter(isWord);
