import type { Parse } from '../../src/core/hebrew/analysis/parse';
import { readingOf } from '../../src/core/hebrew/analysis/roles';
import { normalised, tokenise } from '../../src/core/hebrew/analysis/tokens';
import type { Span } from '../../src/core/text/span';
import type { TreebankSentence } from '../../src/formats/corpora/conllu';
import { syntacticWords, type SyntacticWord } from '../../src/formats/corpora/hebrew-conllu';
import type { Example } from './examples';

/** Places words end to end, so that two segmentations of one text can be compared. */
export function laidOut<Word extends { form: string }>(words: readonly Word[]): (Word & Span)[] {
  let end = 0;
  return words.map((word) => {
    const start = end;
    end += normalised(word.form).replace(/\s/g, '').length;
    return { ...word, start, end };
  });
}

export const goldWords = ({ tokens }: TreebankSentence): (SyntacticWord & Span)[] =>
  laidOut(tokens.flatMap(({ words }) => words));

export const tokensOf = ({ text }: TreebankSentence): string[] => tokenise(text).map((token) => token.text);

const COMPARED_FEATURES = ['Gender', 'Number', 'Person', 'Tense', 'HebBinyan', 'Definite', 'Mood'];
const SAME_PART_OF_SPEECH = 100;

/** How closely a parse matches the annotation: not at all if it cuts the token elsewhere. */
function likeness(token: string, parse: Parse, gold: readonly SyntacticWord[]): number {
  const words = syntacticWords(readingOf(token, parse));
  if (words.length !== gold.length || words.some(({ form }, i) => form.length !== gold[i].form.length)) return 0;
  return words.reduce((total, { upos, lemma, features }, i) => {
    // The treebank takes the nouns of a name such as ארץ ישראל for names, but still marks their state.
    const nounInName = upos === 'NOUN' && gold[i].upos === 'PROPN' && parse.entry;
    if (nounInName) return total + SAME_PART_OF_SPEECH + Number(features.Definite === gold[i].features.Definite);
    if (upos !== gold[i].upos) return total;
    const shared = COMPARED_FEATURES.filter((name) => features[name] === gold[i].features[name]);
    return total + SAME_PART_OF_SPEECH + shared.length + Number(lemma === gold[i].lemma) / 2;
  }, 0);
}

export function treebankExample(sentence: TreebankSentence): Example {
  const tokens = tokensOf(sentence);
  const spans = laidOut(tokens.map((form) => ({ form })));
  const words = goldWords(sentence);
  const answer: Example['answer'] = (parses, index) => {
    const gold = words.filter(({ start }) => start >= spans[index].start && start < spans[index].end);
    const likenesses = parses.map((parse) => likeness(tokens[index], parse, gold));
    const best = Math.max(...likenesses, SAME_PART_OF_SPEECH * gold.length);
    return [...likenesses.keys()].filter((i) => likenesses[i] === best);
  };
  return { tokens, answer };
}
