import { featuresIn } from '../../src/core/hebrew/analysis/features';
import type { Parse } from '../../src/core/hebrew/analysis/parse';
import { readingOf } from '../../src/core/hebrew/analysis/roles';
import type { Tagger } from '../../src/core/hebrew/analysis/tagger';
import { normalised, tokenise } from '../../src/core/hebrew/analysis/tokens';
import { softmax, type Choice } from '../../src/core/learning/ranker';
import type { Span } from '../../src/core/text/span';
import type { TreebankSentence } from '../../src/formats/conllu';
import { syntacticWords, type SyntacticWord } from '../../src/formats/hebrew-conllu';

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

/** What the tagger has to decide in an annotated sentence, and the parses that match the annotation. */
export function annotatedChoices(tagger: Tagger, sentence: TreebankSentence): { choices: Choice[]; parses: Parse[] } {
  const tokens = tokensOf(sentence);
  const spans = laidOut(tokens.map((form) => ({ form })));
  const words = goldWords(sentence);
  const choices: Choice[] = [];
  const matched: Parse[] = [];
  tagger.tag(tokens, (options, context, index) => {
    const parses = options.map(({ parse }) => parse);
    const gold = words.filter(({ start }) => start >= spans[index].start && start < spans[index].end);
    const likenesses = parses.map((parse) => likeness(tokens[index], parse, gold));
    const best = Math.max(...likenesses);
    const right = [...likenesses.keys()].filter((i) => likenesses[i] === best);
    if (best >= SAME_PART_OF_SPEECH * gold.length) {
      const candidates = options.map((option) => ({
        features: [...featuresIn(context, option), ...option.own],
        base: option.parse.prior,
      }));
      choices.push({ candidates, right });
      matched.push(parses[right[0]]);
    }
    return softmax(parses.map(({ prior }, i) => (right.includes(i) ? prior : -Infinity)));
  });
  return { choices, parses: matched };
}
