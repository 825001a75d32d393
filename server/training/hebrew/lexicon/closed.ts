import { agreement } from '../../../src/core/hebrew/lexicon/tag';
import type { PartOfSpeech } from '../../../src/core/hebrew/reading';
import { groupBy } from '../collections';
import { distinct, listedForm, PRONOUN_CODES, withPronouns, wordList, type Lexeme } from './lexeme';

function listedWords([partOfSpeech, ...words]: string[]): Lexeme[] {
  const tag = { pos: partOfSpeech as PartOfSpeech };
  if (!words[0].endsWith(':')) return words.map((form) => ({ lemma: form, forms: [{ form, tag }] }));
  return [{ lemma: words[0].slice(0, -1), forms: words.slice(1).map((form) => listedForm(form, tag)) }];
}

function wordWithPronouns([partOfSpeech, lemma, ...cells]: string[]): Lexeme {
  const pos = partOfSpeech as PartOfSpeech;
  if (cells.length === 1) return { lemma, forms: withPronouns(cells[0].slice(0, -1), { pos }) };
  const forms = cells.flatMap((cell, i) =>
    cell.split(',').map((form) => ({ form, tag: { pos, suffix: agreement(PRONOUN_CODES[i]) } })),
  );
  return { lemma, forms: forms.filter(({ form }) => form !== '_') };
}

/** Pronouns, prepositions, numerals, adverbs and the like. */
export function closedClasses(): Lexeme[] {
  const lexemes = [...wordList('closed').flatMap(listedWords), ...wordList('suffixed').map(wordWithPronouns)];
  const sameWords = groupBy(lexemes, ({ lemma, forms }) => lemma + forms[0].tag.pos).values();
  return [...sameWords].map((parts) => ({
    lemma: parts[0].lemma,
    forms: distinct(parts.flatMap(({ forms }) => forms)),
  }));
}
