import { splits } from '../../../src/core/hebrew/analysis/prefixes';
import { withFinals } from '../../../src/core/hebrew/letters';
import { agreement } from '../../../src/core/hebrew/lexicon/tag';
import type { PartOfSpeech } from '../../../src/core/hebrew/reading';
import { Tally } from '../collections';
import type { Corpus } from '../corpus';
import { adjectives, adjectivesInYod, inducedAdjectives } from './adjectives';
import { closedClasses } from './closed';
import { headwords, type Headword } from './dictionaries';
import { isWord, suffixed, wordList, type Attested, type Lexeme } from './lexeme';
import { namesInUse } from './names';
import { nouns, participlesAsNouns } from './nouns';
import { listedRoots, nominalRoot } from './roots';
import { verbs } from './verbs';

/** An unlisted word must be this common, both bare and with the article, to be taken for a noun. */
const INDUCED_NOUN_USES = 3;

/** A name that has the article less often than this is not also a noun. */
const ARTICLE_SHARE = 0.005;
const NOT_NOUNS =
  'לא כן כי גם אז זה זו את אני הוא היא הם מה מי של על או לי לו לה בו בי אף עד כל רק יש אין האם אלוהים שמך'.split(' ');

const spellings = (lexemes: readonly Lexeme[]) =>
  new Set(lexemes.flatMap(({ forms }) => forms.map(({ form }) => form)));

const invariable = (form: string, pos: PartOfSpeech, code = ''): Lexeme => ({
  lemma: form,
  forms: [{ form, tag: { pos, ...agreement(code) } }],
});

function attestation(words: Tally<string>): Attested {
  return (form) => ['', 'ה', 'ו', 'ב', 'ל', 'ש'].reduce((sum, particle) => sum + words.of(particle + form), 0);
}

const listedNames = () =>
  wordList('names').flatMap(([gender, ...names]) =>
    names.map((name) => invariable(name, 'PROPN', gender === 'c:' ? '' : `${gender}s`)),
  );

/** Adds an adjective's feminine construct (ארוכת), and a construct plural (חסרי, יוצאי) if the text has it. */
function withConstructs(lexeme: Lexeme, words: Tally<string>): Lexeme {
  const constructs = lexeme.forms
    .filter(({ form, tag }) => (tag.pos === 'ADJ' || tag.tense === 'present') && /[^י]ים$/.test(form))
    .map(({ form, tag }) => ({ form: form.slice(0, -1), tag: { ...tag, construct: true } }))
    .filter(({ form }) => form !== lexeme.lemma && words.of(form) > 1);
  const feminine = lexeme.forms
    .filter(({ form, tag }) => tag.pos === 'ADJ' && tag.gender === 'feminine' && form.endsWith('ה'))
    .map(({ form, tag }) => ({ form: form.replace(/ה$/, 'ת'), tag: { ...tag, construct: true } }));
  return { ...lexeme, forms: [...lexeme.forms, ...constructs, ...feminine] };
}

/** Gathers every lexeme of the lexicon. */
export function compileLexemes(data: string, corpus: Corpus): Lexeme[] {
  const { words, sentences, treebank } = corpus;
  const attested = attestation(words);
  const roots = listedRoots(data);
  const dictionary = headwords(data, treebank, attested);
  const listedAs = (wanted: PartOfSpeech) => dictionary.filter(({ pos }) => pos === wanted);
  const lemmasOf = (wanted: PartOfSpeech) => [...new Set(listedAs(wanted).map(({ lemma }) => lemma))];

  const closed = [...closedClasses(), ...listedNames()];
  const { active, passive } = verbs(data, roots, attested);
  const [closedForms, verbForms] = [spellings(closed), spellings(active)];
  const participles = [...passive, ...active.filter(({ forms }) => /^(PUAL|HUFAL)$/.test(forms[0].tag.binyan ?? ''))];
  const attributes = inducedAdjectives(sentences, attested, (form) => verbForms.has(form));
  const adjectiveLemmas = new Set([...lemmasOf('ADJ'), ...wordList('adjectives').flat()]);
  const isInflected = (word: string) =>
    word.endsWith('ים') || (word.endsWith('ה') && adjectiveLemmas.has(withFinals(word.slice(0, -1))));
  const isBaseForm = (word: string) => !isInflected(word) && !(/^ש.../.test(word) && verbForms.has(word.slice(1)));
  // The dictionaries have some nouns as adjectives too, such as קפה for its colour.
  const nounLemmas = new Set(lemmasOf('NOUN'));
  const inflects = (word: string) => !nounLemmas.has(word) || attested(suffixed(word.replace(/ה$/, ''), 'ים')) > 1;
  // A noun can have the pattern of a passive participle by chance: חתול.
  const looksPassive = (word: string) => /^..ו.$/.test(word) && nounLemmas.has(word) && !adjectiveLemmas.has(word);
  const isNewAdjective = (base: string) => !closedForms.has(base) && !looksPassive(base);
  const modifiers = adjectives(
    [...lemmasOf('ADJ').filter(isBaseForm).filter(inflects), ...attributes.filter(isNewAdjective)],
    participles.filter(({ forms }) => !looksPassive(forms[0].form)),
    attested,
  );
  const modifierForms = spellings(modifiers);
  const isOtherWord = (form: string) => verbForms.has(form) || modifierForms.has(form);
  // The dictionaries have places, and words such as לא, as nouns too.
  const takesArticle = (word: string) => words.of('ה' + word) > ARTICLE_SHARE * words.of(word);
  const notNouns = new Set([
    ...[...lemmasOf('PROPN'), ...listedNames().map(({ lemma }) => lemma)].filter((name) => !takesArticle(name)),
    ...NOT_NOUNS,
  ]);
  const nounHeadwords = listedAs('NOUN').filter(({ lemma }) => !notNouns.has(lemma));
  const listedNouns = nouns(nounHeadwords, attested, isOtherWord);

  const nounForms = spellings(listedNouns);
  const known = new Set([...closedForms, ...verbForms, ...modifierForms, ...nounForms]);
  const isNew = (word: string) => !splits(word).some(({ host }) => known.has(host));
  const derived = adjectivesInYod(words, attested, isNew);
  for (const form of spellings(derived)) known.add(form);
  const unlisted = [...words.keys()]
    .filter((word) => isWord(word) && word.length > 2 && isNew(word) && isNew('ה' + word))
    .filter((word) => Math.min(words.of(word), words.of('ה' + word)) >= INDUCED_NOUN_USES && !word.endsWith('ות'));
  const agents = participlesAsNouns(active, words).filter((lemma) => !nounForms.has(lemma));
  const induced = [...unlisted, ...agents].map((lemma): Headword => ({ lemma, pos: 'NOUN' }));
  const allNouns = nouns([...nounHeadwords, ...induced], attested, isOtherWord);

  const verbUse = new Tally<string>();
  for (const { root, forms } of active) for (const { form } of forms) verbUse.add(root ?? '', words.of(form));
  const rooted = [...allNouns, ...modifiers, ...derived].map((lexeme) => ({
    ...lexeme,
    root: lexeme.root ?? nominalRoot(lexeme.lemma, roots(lexeme.lemma), verbUse),
  }));

  const people = namesInUse(corpus, known, listedNouns);
  const names = [...new Set([...lemmasOf('PROPN'), ...people])].filter((name) => !closedForms.has(name));
  const others = (['ADV', 'INTJ'] as const).flatMap((pos) =>
    lemmasOf(pos)
      .filter((word) => !closedForms.has(word) && isNew(word))
      .map((word) => invariable(word, pos)),
  );
  const usedPassives = passive.filter(({ forms }) => forms.some(({ form }) => attested(form) > 0));
  const inflecting = [...active, ...usedPassives, ...rooted].map((lexeme) => withConstructs(lexeme, words));
  return [...closed, ...inflecting, ...others, ...names.map((name) => invariable(name, 'PROPN'))];
}
