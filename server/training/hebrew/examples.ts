import { featuresIn } from '../../src/core/hebrew/analysis/features';
import { ownFeatures } from '../../src/core/hebrew/analysis/option';
import type { Parse } from '../../src/core/hebrew/analysis/parse';
import { TRUST_IN_SUPPORT, type Tagger } from '../../src/core/hebrew/analysis/tagger';
import { tokenise } from '../../src/core/hebrew/analysis/tokens';
import { softmax, type Choice } from '../../src/core/learning/ranker';
import { wordList } from './lexicon/lexeme';

/** A sentence that the tagger learns from. */
export interface Example {
  readonly tokens: readonly string[];
  /** Which of the parses of the token at `index` match its annotation. None do if it has none. */
  readonly answer: (parses: readonly Parse[], index: number) => number[];
}

const LABEL = /\/([A-Z]+-?)/;

const labelOf = ({ tag }: Parse) => tag.pos + (tag.construct ? '-' : '');

/** The sentences of `words/everyday.txt`, in which only some words have a label. */
export function everydayExamples(): Example[] {
  return wordList('everyday').map((line) => {
    const words = line.flatMap((word) =>
      tokenise(word.replace(LABEL, '')).map(({ text }) => ({ text, label: LABEL.exec(word)?.[1] })),
    );
    return {
      tokens: words.map(({ text }) => text),
      answer: (parses, index) => parses.flatMap((parse, i) => (labelOf(parse) === words[index].label ? i : [])),
    };
  });
}

/** What the tagger has to decide in an example, and the parse of each token that follows the annotation. */
export function study(tagger: Tagger, { tokens, answer }: Example): { choices: Choice[]; parses: Parse[] } {
  const choices: Choice[] = [];
  const tagged = tagger.tag(tokens, (contenders, context, index) => {
    const right = answer(
      contenders.map(({ option }) => option.parse),
      index,
    );
    if (right.length === 0) return tagger.byRanker(contenders, context, index);
    const candidates = contenders.map(({ option, support }) => ({
      features: [...featuresIn(context, option, support), ...ownFeatures(option)],
      base: option.parse.prior + TRUST_IN_SUPPORT * support,
    }));
    choices.push({ candidates, right });
    return softmax(candidates.map(({ base }, i) => (right.includes(i) ? base : -Infinity)));
  });
  return { choices, parses: tagged.map(({ best }) => best) };
}
