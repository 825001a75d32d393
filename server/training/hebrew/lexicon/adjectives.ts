import { agreement } from '../../../src/core/hebrew/lexicon/tag';
import { maxBy, Tally } from '../collections';
import { isWord, suffixed, wordList, type Attested, type Lexeme } from './lexeme';

const CELLS = ['ms', 'fs', 'mp', 'fp'];

/** The forms of an adjective in the order of {@link CELLS}. The text decides between the feminine endings. */
function inflect(base: string, attested: Attested, feminine?: string): string[] {
  const stem = base.replace(/(?<!בו)ה$/, '');
  const participle = /^([מנ]..*[^יו].|.ו..)$/.test(base);
  const endings = base.endsWith('י') && !/(וי|^.{1,2}י)$/.test(base) ? ['ת'] : participle ? ['ת', 'ה'] : ['ה', 'ת'];
  const [usual, ...others] = endings.map((ending) => suffixed(stem, ending));
  const regular = maxBy([usual, ...others], (form) => (form === usual ? 3 : 1) * attested(form)) ?? usual;
  const feminineForm = feminine ?? (stem === base ? regular.replace(/(?<=^.[^ו])יה$/, 'ייה') : base);
  const femininePlural = feminineForm.endsWith('ית') ? feminineForm.replace(/ת$/, 'ות') : suffixed(stem, 'ות');
  return [
    base,
    feminineForm,
    suffixed(stem, base.endsWith('אי') && attested(base + 'ם') > attested(base + 'ים') ? 'ם' : 'ים'),
    femininePlural,
  ];
}

const lexeme = (forms: string[]): Lexeme => ({
  lemma: forms[0],
  forms: forms.map((form, i) => ({ form, tag: { pos: 'ADJ', ...agreement(CELLS[i]) } })),
});

const DEGREE_WORDS = new Set(['מאוד', 'הכי', 'ביותר', 'למדי']);
const ENOUGH_USES = 3;
const ATTRIBUTIVE_SHARE = 0.4;
const GRADED_SHARE = 0.015;

/**
 * Finds words that behave as adjectives in the text: they have most of the four forms, and they stand beside a word
 * of degree or, with the article, mostly after another definite word. Verbs in the present do the latter too.
 * The pattern of כתוב is evidence enough.
 */
export function inducedAdjectives(
  text: readonly string[][],
  attested: Attested,
  isVerb: (form: string) => boolean,
): string[] {
  const [all, attributive, graded] = [new Tally<string>(), new Tally<string>(), new Tally<string>()];
  for (const words of text) {
    for (const [i, word] of words.entries()) {
      all.add(word);
      if (word.startsWith('ה') && /^ו?[הבל].../.test(words[i - 1] ?? '')) attributive.add(word);
      if (words[i - 1] === 'הכי' || (DEGREE_WORDS.has(words[i + 1]) && words[i + 1] !== 'הכי')) graded.add(word);
    }
  }
  const bases = new Set([...all.keys()].flatMap((word) => [word, word.replace(/^ה/, '').replace(/י(ת|ים|ות)$/, 'י')]));
  return [...bases].filter((base) => {
    if (!isWord(base) || base.length < 3 || /(ה|ת|ים)$/.test(base)) return false;
    const forms = inflect(base, attested);
    const total = (tally: Tally<string>, prefix = '') => forms.reduce((sum, form) => sum + tally.of(prefix + form), 0);
    const usedSo = (uses: number, among: number, share: number) => uses >= ENOUGH_USES && uses >= share * among;
    const formsSeen = forms.filter((form) => attested(form) > 0).length;
    if (formsSeen < (/(י|^..ו.)$/.test(base) ? 2 : 4) || attested(forms[1]) === 0) return false;
    if (/^..ו.$/.test(base) && isVerb(base.slice(0, 2) + base[3])) return true;
    if (isVerb(base)) return usedSo(total(graded), total(all), 4 * GRADED_SHARE);
    const uses = total(attributive, 'ה');
    return usedSo(uses, total(all, 'ה'), ATTRIBUTIVE_SHARE) || usedSo(total(graded), total(all), GRADED_SHARE);
  });
}

/** Any noun or place makes an adjective in י. One is taken as real if the text has two of its forms, and one is new. */
export function adjectivesInYod(words: Tally<string>, attested: Attested, isNew: (word: string) => boolean): Lexeme[] {
  const inflected = [...words.keys()].filter((word) => /^[א-ת']{3,}י(ת|ים)$/.test(word) && isNew(word));
  const bases = new Set(inflected.map((word) => word.replace(/^ה/, '').replace(/(ת|ים)$/, '')));
  return [...bases]
    .filter(
      (base) =>
        base.length > 3 &&
        ['', 'ת', 'ים'].some((ending) => words.of(`ה${base}${ending}`) > 0 || !/^[ובכלמש]/.test(base)),
    )
    .map((base) => inflect(base, attested))
    .filter((forms) => forms.filter((form) => attested(form) > 0).length > 1)
    .map(lexeme);
}

/** The listed adjectives, those with the given base forms, and the passive participles that the text shows. */
export function adjectives(bases: readonly string[], participles: readonly Lexeme[], attested: Attested): Lexeme[] {
  const listed = wordList('adjectives')
    .flat()
    .map((entry) => entry.split('/'))
    .map(([base, feminine]) => lexeme(inflect(base, attested, feminine)));
  const passive = participles.flatMap(({ root, forms }) => {
    const present = forms.filter(({ tag }) => tag.tense === 'present');
    if (!present.some(({ form }) => attested(form) > 0)) return [];
    const adjectival = present.map(({ form, tag: { gender, number } }) => ({
      form,
      tag: { pos: 'ADJ' as const, gender, number },
    }));
    return { lemma: present[0].form, root, forms: adjectival };
  });
  const all = [...listed, ...passive, ...bases.map((base) => lexeme(inflect(base, attested)))];
  const first = new Map(all.toReversed().map((adjective) => [adjective.lemma, adjective]));
  return [...first.values()];
}
