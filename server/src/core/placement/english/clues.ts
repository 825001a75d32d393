import type { Token } from '../../english/analyser';
import { classOf, type Lexicon } from '../../english/lexicon';
import { isNoun, isVerb, TAG_IDS } from '../../english/tags';
import { isCapitalised, isOpening } from '../../english/tokens';
import { combine } from '../../learning/hash';
import type { Features } from '../../learning/maxent';
import { frequencyOf, isCommon, isUsed, type Usage } from './usage';

const EDGE = -1;
/** Clues look this many tokens to each side. */
const REACH = 3;
const MARGIN = new Array<number>(REACH).fill(EDGE);
const FINITE = new Set(['VBD', 'VBP', 'VBZ', 'MD']);
const LINKING = new Set(['CC', 'WDT', 'WP', 'WRB', ':']);

const three = (a: number, b: number, c: number) => combine(combine(a, b), c);
const four = (a: number, b: number, c: number, d: number) => combine(three(a, b, c), d);

const hashed = (clues: readonly number[]) => new Int32Array(clues.map((clue, template) => combine(template + 1, clue)));

/** For each token of a sentence, the hashed clues to whether it is wrong or something is missing before it. */
export function cluesOf(tokens: readonly Token[], usage: Usage, lexicon: Lexicon): Features[] {
  const column = (read: (token: Token, at: number) => number) => [...MARGIN, ...tokens.map(read), ...MARGIN];
  const word = column(({ hash }) => hash);
  const tag = column((token) => TAG_IDS[token.tag]);
  const kind = column(({ hash }) => classOf(lexicon, hash).signature);
  const frequency = column(({ hash }) => frequencyOf(usage, hash));
  const shape = column((token, at) => Number(isCapitalised(token)) + 2 * Number(isOpening(tokens, at)));
  // A common word stands for itself, and any other for its tag.
  const symbol = column((token) => (isCommon(usage, token.hash) ? token.hash : TAG_IDS[token.tag]));

  // These are of the run that ends at a place. One that is not used tells more, the commoner its words are.
  const pair = word.map((hash, i) => (i > REACH && hash !== EDGE ? +isUsed(usage, combine(word[i - 1], hash)) : EDGE));
  const triple = word.map((hash, i) =>
    pair[i] > 0 && pair[i - 1] > 0 ? +isUsed(usage, three(word[i - 2], word[i - 1], hash)) : EDGE,
  );
  const pairOdds = pair.map((used, i) => (used === EDGE ? EDGE : 2 * (frequency[i - 1] + frequency[i]) + used));
  const tripleOdds = triple.map((used, i) =>
    used === EDGE ? EDGE : 2 * (frequency[i - 2] + frequency[i - 1] + frequency[i]) + used,
  );

  // The places of the latest of each. Place 0 is in the margin.
  let [verb, finite, noun, determiner, link] = [0, 0, 0, 0, 0];
  return tokens.map((token, at) => {
    const i = at + REACH;
    const clause = Number(finite > 0) + 2 * Number(finite > link);
    const direct = [
      0,
      combine(word[i], shape[i]),
      combine(word[i - 1], word[i]),
      combine(word[i], word[i + 1]),
      combine(word[i - 1], tag[i]),
      combine(tag[i - 1], word[i]),
      combine(word[i], tag[i + 1]),
      combine(symbol[i - 1], kind[i]),
      combine(symbol[i], kind[i + 1]),
      combine(word[verb], symbol[i]),
      three(symbol[i - 2], symbol[i - 1], symbol[i]),
      three(symbol[i - 1], symbol[i], symbol[i + 1]),
      three(symbol[i], symbol[i + 1], symbol[i + 2]),
      three(symbol[noun], tag[i - 1], tag[i]),
      three(symbol[i], tag[i + 1], tag[i + 2]),
      four(tag[i - 2], tag[i - 1], tag[i], tag[i + 1]),
      four(clause, symbol[i], tag[i + 1], tag[i + 2]),
      four(symbol[i], pair[i], pair[i + 1], triple[i + 1]),
    ];
    const hidden = [
      ...symbol.slice(i - 2, i + 3),
      ...tag.slice(i - 3, i + 4),
      ...kind.slice(i - 1, i + 2),
      ...shape.slice(i - 1, i + 2),
      ...pairOdds.slice(i - 1, i + 3),
      ...tripleOdds.slice(i, i + 3),
      word[i],
      combine(frequency[i], Number(token.lower.includes('-'))),
      Number(isUsed(usage, combine(word[i - 1], word[i + 1]))),
      combine(clause, tag[finite]),
      symbol[verb],
      symbol[noun],
      symbol[determiner],
      symbol[REACH],
    ];
    if (isVerb(token.tag)) verb = i;
    if (FINITE.has(token.tag)) finite = i;
    if (LINKING.has(token.tag)) link = i;
    if (isNoun(token.tag) || token.tag === 'PRP') noun = i;
    if (token.tag === 'DT' || token.tag === 'CD' || token.tag === 'PRP$') determiner = i;
    else if (!/^(?:JJ|RB)/.test(token.tag)) determiner = 0;
    return { direct: hashed(direct), hidden: hashed(hidden) };
  });
}
