import { fileURLToPath } from 'node:url';
import { withoutFinals } from '../../../src/core/hebrew/letters';
import { LOG_STEPS, type LexiconData } from '../../../src/core/hebrew/lexicon/lexicon';
import { agreement, tagCode, type Tag } from '../../../src/core/hebrew/lexicon/tag';
import { readDataLines } from '../../files';

export interface Form {
  readonly form: string;
  readonly tag: Tag;
}

/** A word with all of its forms, while the lexicon is being compiled. */
export interface Lexeme {
  readonly lemma: string;
  readonly root?: string;
  readonly forms: readonly Form[];
}

/** How often a spelling occurs in the training text, with or without particles. */
export type Attested = (form: string) => number;

export const isWord = (text: string): boolean => /^[א-ת][א-ת'"]+$/.test(text);

/** Adds an ending, so that a final letter goes back to its ordinary shape, and no letter stands three times. */
export const suffixed = (stem: string, ending: string): string =>
  ending ? (withoutFinals(stem) + ending).replace(/([וי])\1\1/, '$1$1') : stem;

export function distinct(forms: readonly Form[]): Form[] {
  return [...new Map(forms.map((entry) => [entry.form + tagCode(entry.tag), entry])).values()];
}

/** The lines of one of the lists in `words/`, each as its words. */
export function wordList(name: string): string[][] {
  const lines = readDataLines(fileURLToPath(new URL(`../words/${name}.txt`, import.meta.url)));
  return lines.filter((line) => !line.startsWith('//')).map((line) => line.split(' '));
}

/** Reads `form/agreement`, where a hyphen after the form marks the construct state. */
export function listedForm(text: string, tag: Tag): Form {
  const [form, code = ''] = text.split('/');
  const construct = form.endsWith('-');
  return { form: form.replace('-', ''), tag: { ...tag, ...agreement(code), ...(construct && { construct }) } };
}

export const PRONOUN_CODES = ['1cs', '2ms', '2fs', '3ms', '3fs', '1cp', '2mp', '2fp', '3mp', '3fp'];
const AFTER_CONSONANT = ['י', 'ך', 'ך', 'ו', 'ה', 'נו', 'כם', 'כן', 'ם', 'ן'];
const AFTER_YOD = ['י,', 'ך', 'יך,ך', 'ו', 'ה', 'נו', 'כם', 'כן', 'הם', 'הן'];

/** A stem with each of the pronominal suffixes. */
export function withPronouns(stem: string, tag: Tag): Form[] {
  return (stem.endsWith('י') ? AFTER_YOD : AFTER_CONSONANT).flatMap((endings, i) =>
    endings
      .split(',')
      .map((ending) => ({ form: suffixed(stem, ending), tag: { ...tag, suffix: agreement(PRONOUN_CODES[i]) } })),
  );
}

const ISO_ALEF = 0xe0;

/** Encodes Hebrew letters and ASCII as ISO 8859-8. */
export const isoBytes = (text: string): Uint8Array =>
  Uint8Array.from(text, (letter) => letter.charCodeAt(0) + (letter >= 'א' ? ISO_ALEF - 'א'.charCodeAt(0) : 0));

const logSteps = (count: number) => Math.max(-128, Math.min(127, Math.round(Math.log(count) * LOG_STEPS)));

export const withCounts = (lexicon: LexiconData, counts: ArrayLike<number>): LexiconData => ({
  ...lexicon,
  formFrequencies: Int8Array.from(counts, logSteps),
});

/** Lays the lexemes out as the lexicon's columns. `counts` has the expected count of each form, in order. */
export function packLexicon(lexemes: readonly Lexeme[], counts: ArrayLike<number>): LexiconData {
  const forms = lexemes.flatMap((lexeme) => lexeme.forms);
  const codes = forms.map(({ tag }) => tagCode(tag));
  const tags = new Map(codes.map((code, i) => [code, forms[i].tag]));
  const tagIds = new Map([...tags.keys()].map((code, id) => [code, id]));
  return {
    tags: [...tags.values()],
    lemmas: lexemes.map(({ lemma }) => lemma).join('\n'),
    roots: lexemes.map(({ root }) => root ?? '').join('\n'),
    formsPerLexeme: Uint8Array.from(lexemes, (lexeme) => lexeme.forms.length),
    letters: isoBytes(forms.map(({ form }) => form).join('')),
    formLengths: Uint8Array.from(forms, ({ form }) => form.length),
    formTags: Uint16Array.from(codes, (code) => tagIds.get(code) ?? 0),
    formFrequencies: Int8Array.from(counts, logSteps),
  };
}
