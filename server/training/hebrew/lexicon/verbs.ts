import { join } from 'node:path';
import { withFinals, withoutFinals, withoutPoints } from '../../../src/core/hebrew/letters';
import { unpointed } from '../../../src/core/hebrew/lexicon/pointing';
import { agreement, tagCode, type Tag } from '../../../src/core/hebrew/lexicon/tag';
import type { Binyan, Tense } from '../../../src/core/hebrew/reading';
import { readDataLines } from '../../files';
import { groupBy } from '../collections';
import { distinct, listedForm, withPronouns, wordList, type Attested, type Form, type Lexeme } from './lexeme';
import { possiblePassives } from './passives';
import { verbRoot, type ListedRoots } from './roots';

const BINYANIM: Record<string, Binyan> = {
  A: 'PAAL',
  B: 'NIFAL',
  C: 'PIEL',
  D: 'PUAL',
  E: 'HITPAEL',
  F: 'HIFIL',
  G: 'HUFAL',
};
const PERSONS: Partial<Record<string, string>> = { FIRST: '1', SECOND: '2', THIRD: '3' };
const AUXILIARIES = ['היה', 'יכול'];

/** Leaves open what the form does not show: the present has no person, and most plurals no gender. */
function verbTag(binyan: Binyan, tense: Tense, form: string, code: string): Tag {
  let shown = code;
  if (tense === 'infinitive') shown = '';
  else if (tense === 'present') shown = code.replace(/\d/, '');
  else if (code.startsWith('1') || (code.endsWith('p') && form.endsWith('ו'))) shown = `${code[0]}c${code.slice(-1)}`;
  return { pos: 'VERB', binyan, tense, ...agreement(shown) };
}

/** The forms in one verb's rows of Tomer's table. The passive participle of pa'al is set apart. */
function tableForms(rows: string[][]): { active: Form[]; passive: Form[] } {
  const [active, passive]: Form[][] = [[], []];
  for (const [letter, , pointed, features] of rows) {
    const [time, person, gender, number, spelling] = features.split('+');
    if (spelling !== 'COMPLETE') continue;
    const form = withFinals(unpointed(pointed));
    const tense = time === 'BEINONI' ? 'present' : (time.toLowerCase() as Tense);
    const code = `${PERSONS[person] ?? ''}${gender[0]}${number[0]}`.toLowerCase();
    (time === 'BEINONI' ? passive : active).push({ form, tag: verbTag(BINYANIM[letter], tense, form, code) });
  }
  return { active: distinct(active), passive: distinct(passive) };
}

const UNIMORPH_TENSES: Partial<Record<string, Tense>> = {
  PST: 'past',
  PRS: 'present',
  FUT: 'future',
  IMP: 'imperative',
  NFIN: 'infinitive',
};

/** UniMorph names no binyan, so it is read off the past and the present. */
function binyanOf(past: string, present: string): Binyan {
  if (/^ה(ת|[סש]ת|צט|זד)/.test(past) && past.length > 4 && !/י.$/.test(past)) return 'HITPAEL';
  if (past.startsWith('נ') && present.startsWith('נ') && past.length > 3) return 'NIFAL';
  if (!present.startsWith('מ') || past.length < 3 || (past.length === 3 && past.startsWith('מ'))) return 'PAAL';
  if (past.startsWith('ה') && present[1] !== 'ה') return /^הו.[^י]/.test(past) ? 'HUFAL' : 'HIFIL';
  return past[1] === 'ו' && past.at(-1) !== past.at(-2) ? 'PUAL' : 'PIEL';
}

function unimorphVerbs(data: string): Lexeme[] {
  const rows = readDataLines(join(data, 'unimorph-heb/heb.tsv.gz')).map((line) => line.split('\t'));
  const verbs = groupBy(
    rows.filter(([, form, features]) => features.startsWith('V;') && /^[א-ת]+$/.test(form)),
    ([lemma]) => lemma,
  );
  return [...verbs].flatMap(([lemma, cells]) => {
    const presents = cells.filter(([, , features]) => features === 'V;SG;PRS;MASC');
    if (presents.length !== 1) return [];
    const binyan = binyanOf(lemma, presents[0][1]);
    const forms = cells.flatMap(([, form, features]) => {
      const tense = features.split(';').flatMap((feature) => UNIMORPH_TENSES[feature] ?? [])[0];
      const gender = features.includes('FEM') ? 'f' : 'm';
      const code = `${/\d/.exec(features)?.[0] ?? ''}${gender}${features.includes('PL') ? 'p' : 's'}`;
      return { form, tag: verbTag(binyan, tense, form, code) };
    });
    return [{ lemma, forms }];
  });
}

const listedVerbs = (): Lexeme[] =>
  wordList('verbs').map(([binyan, lemma, tense, ...forms]) => ({
    lemma,
    forms: forms.map((form) => listedForm(form, { pos: 'VERB', binyan: binyan as Binyan, tense: tense as Tense })),
  }));

/** Drops a spelling that nobody uses, where the same cell has one that people do. */
function inUse(forms: Form[], attested: Attested): Form[] {
  return [...groupBy(forms, ({ tag }) => tagCode(tag)).values()].flatMap((cell) => {
    const used = cell.filter(({ form }) => attested(form) > 0);
    return used.length > 0 ? used : cell;
  });
}

/** Verbs, and apart from them the passive participles of pa'al. */
export function verbs(data: string, roots: ListedRoots, attested: Attested): { active: Lexeme[]; passive: Lexeme[] } {
  const rows = readDataLines(join(data, 'tomer-verbs/Inflected_verbs_Extended.txt.gz')).map((line) => line.split(','));
  const table = [...groupBy(rows, ([letter, number, , , base]) => letter + number + base).values()].map((verb) => {
    const [letter, number, , , base] = verb[0];
    const { active, passive } = tableForms(verb);
    const past = active.find(({ tag }) => tag.tense === 'past' && tag.person === 3 && tag.gender === 'masculine');
    const lemma = past?.form ?? unpointed(base);
    const root = verbRoot(withoutFinals(withoutPoints(base)), active, roots(lemma), letter + number);
    return { lemma, root, forms: active, passive };
  });
  const sameVerb = ({ lemma, forms }: Lexeme) => lemma + (forms[0].tag.binyan ?? '');
  const all: Lexeme[] = [...table.filter(({ forms }) => forms.length > 0), ...unimorphVerbs(data), ...listedVerbs()];
  const merged = [...groupBy(all, sameVerb).values()].map((sources): Lexeme => {
    const { lemma, root } = sources[0];
    const forms = inUse(distinct(sources.flatMap((source) => source.forms)), attested);
    const withObjects = forms
      .filter(({ tag }) => tag.tense === 'infinitive')
      .flatMap(({ form, tag }) => withPronouns(form, tag))
      .filter(({ form, tag }) => tag.suffix?.person === 3 && attested(form) > 0);
    // Formal Hebrew starts the past of hitpa'el with נ: נתקבלה.
    const formal = forms
      .filter(
        ({ tag }) => tag.binyan === 'HITPAEL' && tag.tense === 'past' && tag.person === 3 && tag.gender !== 'masculine',
      )
      .map(({ form, tag }) => ({ form: form.replace(/^ה/, 'נ'), tag }))
      .filter(({ form }) => attested(form) > 0);
    return {
      lemma,
      root: root ?? verbRoot(withoutFinals(lemma), forms, roots(lemma)),
      forms: [...forms, ...withObjects, ...formal],
    };
  });
  const auxiliaries = merged
    .filter(({ lemma }) => AUXILIARIES.includes(lemma))
    .map((verb) => ({
      ...verb,
      forms: verb.forms.map(({ form, tag }): Form => ({ form, tag: { ...tag, pos: 'AUX' } })),
    }));
  const listed = new Set(merged.flatMap(({ forms }) => forms.map(({ form }) => form)));
  const isShown = ({ form }: Form) => !listed.has(form) && attested(form) > 0;
  const inBothTenses = ({ forms }: Lexeme) => new Set(forms.filter(isShown).map(({ tag }) => tag.tense)).size > 1;
  const isMissing = (verb: Lexeme) =>
    !listed.has(verb.lemma) && (inBothTenses(verb) || verb.forms.filter(isShown).length > 2);
  return {
    active: [...merged, ...possiblePassives(merged).filter(isMissing), ...auxiliaries],
    passive: table.flatMap(({ lemma, root, passive }) => (passive.length > 0 ? { lemma, root, forms: passive } : [])),
  };
}
