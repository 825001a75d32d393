import { agreement, type Tag } from '../../../src/core/hebrew/lexicon/tag';
import { groupBy, maxBy, type Tally } from '../collections';
import type { Headword } from './dictionaries';
import { distinct, suffixed, withPronouns, wordList, type Attested, type Form, type Lexeme } from './lexeme';

/** A noun that is seen this often with the article gets all of its pronominal suffixes. Others get those that the text shows. */
const COMMON = 3;
/** A dictionary's word for a plural counts as this many uses. */
const LISTED = 150;

/** The absolute and construct state of a noun in one number, and its stem for pronouns. */
function declined(code: string, absolute: string, construct: string, stem: string): Form[] {
  const tag: Tag = { pos: 'NOUN', ...agreement(code) };
  if (absolute === '_') return [];
  return [{ form: absolute, tag }, { form: construct, tag: { ...tag, construct: true } }, ...withPronouns(stem, tag)];
}

function singular(gender: string, form: string): Form[] {
  const construct = gender === 'm' ? form : form.replace(/ה$/, 'ת');
  const forms = declined(`${gender}s`, form, construct, construct.replace(/ה$/, ''));
  // The י of היסטוריה is doubled once it is no longer beside a vowel letter: היסטוריית.
  return gender === 'f' && /.[^וי]יה$/.test(form) ? [...forms, { ...forms[1], form: form.replace(/ה$/, 'ית') }] : forms;
}

const pluralStem = (construct: string) => construct.replace(/ות$/, 'ותי');

function plural(gender: string, form: string, dual = false): Form[] {
  const construct = form.replace(dual ? /יים$/ : /ים$/, 'י');
  return declined(`${gender}p`, form, construct, pluralStem(construct));
}

function withEnding(lemma: string, gender: string, ending: string): string {
  const stem = gender === 'm' ? lemma.replace(/ה$/, '') : lemma.replace(/ייה$/, 'י').replace(/[הת]$|(?<=..)א$/, '');
  return suffixed(stem, ending);
}

/** The plurals that the rules allow, the usual one first. */
function possiblePlurals(lemma: string, gender: string): string[] {
  const ending = (letters: string) => withEnding(lemma, gender, letters);
  if (gender === 'm')
    return lemma.endsWith('י') && !lemma.endsWith('וי') ? [lemma + 'ם', ending('ים')] : [ending('ים'), ending('ות')];
  if (lemma.endsWith('ות')) return [ending('יות')];
  return [ending('ות'), ending('אות')];
}

function listedNouns(): Lexeme[] {
  return wordList('nouns').flatMap(([gender, kind, ...words]): Lexeme[] => {
    if (kind === 'dual:') {
      return words.map((form) => ({
        lemma: form,
        forms: [{ form, tag: { pos: 'NOUN', ...agreement(`${gender}d`) } }],
      }));
    }
    if (kind === '=') {
      const [one, many, oneOf, manyOf, stem] = words as [string, string, string, string, string?];
      const forms = [
        ...declined(`${gender}s`, one, oneOf, stem ?? oneOf),
        ...declined(`${gender}p`, many, manyOf, (one === '_' ? stem : undefined) ?? pluralStem(manyOf)),
      ];
      return [{ lemma: one === '_' ? many : one, forms }];
    }
    const ending = kind.slice(0, -1);
    return words.map((lemma) => ({
      lemma,
      forms: [...singular(gender, lemma), ...plural(gender, withEnding(lemma, gender, ending), ending === 'יים')],
    }));
  });
}

/** Present participles that the text shows after prepositions, where only a noun can stand: לנפגעים. */
export function participlesAsNouns(verbs: readonly Lexeme[], words: Tally<string>): string[] {
  return verbs.flatMap(({ forms }) => {
    const masculine = (number: string) =>
      forms.find(({ tag }) => tag.tense === 'present' && tag.gender === 'masculine' && tag.number === number)?.form;
    const [one, many] = [masculine('singular'), masculine('plural')];
    return one && many && !one.endsWith('ה') && words.of('ל' + many) + words.of('ב' + many) >= COMMON ? one : [];
  });
}

const genderByEnding = (lemma: string) => (/[הת]$/.test(lemma) && !lemma.includes('"') ? 'f' : 'm');

/** Declines the dictionaries' nouns. The text and the dictionaries' lists of forms decide among possible plurals. */
export function nouns(
  headwords: readonly Headword[],
  attested: Attested,
  isOtherWord: (form: string) => boolean,
): Lexeme[] {
  const listed = listedNouns();
  const settled = new Set(
    listed.flatMap(({ forms }) =>
      forms.filter(({ tag }) => !tag.suffix && !tag.construct && tag.number !== 'singular').map(({ form }) => form),
    ),
  );
  for (const { lemma } of listed) settled.add(lemma);
  const byLemma = groupBy(headwords, ({ lemma }) => lemma);

  function decline(lemma: string, gender: string, known: string[]): Form[] {
    if (/..ים$/.test(lemma)) return plural(gender, lemma, lemma.endsWith('יים'));
    const [usual, ...others] = possiblePlurals(lemma, gender);
    const explained = (form: string) =>
      byLemma.has(form) ||
      isOtherWord(form) ||
      ['ה', 'ת'].some((ending) => gender === 'm' && byLemma.has(form.replace(/ות$/, ending)));
    const evidence = (form: string) =>
      form !== usual && explained(form) ? 0 : attested(form) + (known.includes(form) ? LISTED : 0);
    const chosen = maxBy([usual, ...others], evidence) ?? usual;
    return [...singular(gender, lemma), ...(settled.has(chosen) ? [] : plural(gender, chosen))];
  }

  const regular = [...byLemma].flatMap(([lemma, sources]) => {
    if (settled.has(lemma) || settled.has(lemma.replace(/(?<!י)ים$/, 'יים'))) return [];
    const stated = new Set(sources.flatMap(({ gender }) => gender ?? []));
    // The few masculine nouns in ות are listed, and the dictionaries mislabel some others.
    const first = lemma.endsWith('ות') ? 'f' : ([...stated].at(0) ?? genderByEnding(lemma));
    // Two genders under one spelling are two words if it ends in ה (מורה). Otherwise the most trusted source decides.
    const genders = lemma.endsWith('ה') && stated.size > 1 ? ['m', 'f'] : [first];
    const known = sources.flatMap(({ forms }) => forms ?? []);
    return genders.map((gender) => ({ lemma, forms: decline(lemma, gender, known) }));
  });

  return [...listed, ...regular].map(({ lemma, forms }) => {
    const uses = (number?: string) => attested('ה' + (forms.find(({ tag }) => tag.number === number)?.form ?? ''));
    const isUsed = ({ form, tag }: Form) => !tag.suffix || uses(tag.number) >= COMMON || attested(form) > 0;
    return { lemma, forms: distinct(forms).filter(isUsed) };
  });
}
