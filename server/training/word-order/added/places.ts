import type { Token } from '../../../src/core/english/analyser';
import { numbered } from '../../../src/core/english/articles/features';
import { TAG_IDS } from '../../../src/core/english/tags';
import { isCapitalised } from '../../../src/core/english/tokens';
import type { ScoredMove } from '../../../src/core/english/word-order/detector';
import { combine, hashText } from '../../../src/core/learning/hash';
import { gainOf, type View } from './fluency';

/** The tokens from `start` up to `end`, where a sentence may have a mistake. */
export interface Place {
  readonly start: number;
  readonly end: number;
  readonly features: readonly number[];
}

const OUTSIDE = -1;
/** Stands for the gain of a change that cannot be made. */
const NEVER = -1000;
/** The words that learners most often leave out or confuse. */
const SMALL_WORDS = 'the a to of in on at for is it and that i ,'.split(' ').map(hashText);
const ENDINGS = ['', 's', 'ed', 'ing', 'e'];
const FIT_STEP = 0.7;
const LONGEST_MOVER = 3;
const LONGEST_SWAP = 8;
/** The language models' best swaps are kept, one for so many tokens. */
const TOKENS_A_SWAP = 2;

const all = (...parts: number[]): number => parts.reduce(combine);
const step = (value: number, size = 1): number => Math.round(value / size);
const stepOfCount = (count: number): number => Math.ceil(Math.log2(count + 1));

function readers(tokens: readonly Token[], classes: View) {
  const inside = (i: number) => i >= 0 && i < tokens.length;
  return {
    word: (i: number) => (inside(i) ? tokens[i].hash : OUTSIDE),
    tag: (i: number) => (inside(i) ? TAG_IDS[tokens[i].tag] : OUTSIDE),
    kind: (i: number) => (inside(i) ? classes.symbols[i] : OUTSIDE),
  };
}

/** Each token, as a place where a word may be wrong, needless or missing. */
export function tokenPlaces(tokens: readonly Token[], [words, classes]: readonly View[]): Place[] {
  const { word, tag, kind } = readers(tokens, classes);
  const count = (at: number, length: number) => stepOfCount(words.model.count(words.symbols, at, length));
  /** How much its context raises a symbol's probability. */
  const fit = ({ model, symbols }: View, at: number) =>
    step(model.logProbability(symbols, at, at + 1) - model.logProbability(symbols, at, at + 1, 1), FIT_STEP);

  return tokens.map((token, i) => {
    const bestGain = (end: number, others: readonly number[]) =>
      step(Math.max(...others.map((other) => gainOf(words, i, end, [other]))));
    const stem = token.lower.replace(/(ing|ed|s|ly)$/, '');
    const otherForms = ENDINGS.map((ending) => hashText(stem + ending)).filter((form) => form !== token.hash);
    const inflected = bestGain(i + 1, otherForms);
    const features = [
      0,
      word(i),
      word(i - 1),
      all(word(i - 1), word(i)),
      all(word(i), word(i + 1)),
      all(tag(i - 1), tag(i), tag(i + 1)),
      all(kind(i - 1), kind(i)),
      all(kind(i), kind(i + 1)),
      all(kind(i - 2), kind(i - 1), tag(i)),
      all(tag(i - 1), word(i), tag(i + 1)),
      all(word(i - 1), tag(i), tag(i + 1)),
      all(count(i, 1), Number(isCapitalised(token)), Number(i === 0)),
      all(count(i, 2), Math.min(count(i - 1, 1), count(i, 1)) >> 1),
      all(count(i + 1, 2), Math.min(count(i + 1, 1), count(i, 1)) >> 1),
      all(count(i, 3), count(i, 2) >> 1),
      all(count(i + 1, 3), Math.min(count(i, 2), count(i + 1, 2)) >> 1),
      ...[words, classes].flatMap((view) => [
        fit(view, i),
        fit(view, i + 1),
        fit(view, i + 2),
        step(gainOf(view, i, i + 1, [])),
      ]),
      bestGain(i, SMALL_WORDS),
      SMALL_WORDS.includes(token.hash)
        ? bestGain(
            i + 1,
            SMALL_WORDS.filter((other) => other !== token.hash),
          )
        : NEVER,
      inflected,
      all(inflected >> 1, tag(i)),
    ];
    return { start: i, end: i + 1, features: [...numbered(features)] };
  });
}

/** The swaps of two neighbouring blocks that the language models like best, and the detector's moves. */
export function swapPlaces(tokens: readonly Token[], views: readonly View[], moves: readonly ScoredMove[]): Place[] {
  const { word, tag, kind } = readers(tokens, views[1]);
  const swaps = [...swapsIn(tokens)].map(([start, middle, end]) => {
    const gains = views.map((view) =>
      gainOf(view, start, end, [...view.symbols.slice(middle, end), ...view.symbols.slice(start, middle)]),
    );
    return {
      start,
      middle,
      end,
      gains,
      gain: gains[0] + gains[1],
      move: moves.find((move) => move.start === start && move.end === end && move.secondStart === middle),
    };
  });
  swaps.sort((a, b) => b.gain - a.gain);

  return swaps.flatMap(({ start, middle, end, gains, gain, move }, rank) => {
    if (!move && rank >= tokens.length / TOKENS_A_SWAP) return [];
    const tags = (from: number, to: number) => all(0, ...tokens.slice(from, to).map((token) => TAG_IDS[token.tag]));
    const rightwards = middle - start <= end - middle;
    const [from, to] = rightwards ? [start, middle] : [middle, end];
    const mover = all(Number(rightwards), ...tokens.slice(from, to).map(({ hash }) => hash));
    const features = [
      0,
      ...gains.map((each) => step(each)),
      step(gain, 2),
      stepOfCount(rank),
      all(middle - start, end - middle),
      mover,
      all(Number(rightwards), tags(from, to)),
      tags(start, middle),
      tags(middle, end),
      all(tags(start, middle), tags(middle, end)),
      word(start),
      word(middle - 1),
      word(middle),
      word(end - 1),
      word(start - 1),
      all(kind(middle - 1), kind(middle)),
      all(tag(start - 1), kind(start)),
      all(kind(end - 1), tag(end)),
      all(tag(start - 1), tag(start), tag(middle)),
      all(tag(middle - 1), tag(end - 1), tag(end)),
      all(Number(rightwards), tag(to - 1), step(gain, 4)),
      move ? step(move.score) : NEVER,
    ];
    return { start, end, features: [...numbered(features)] };
  });
}

function* swapsIn(tokens: readonly Token[]): Generator<[start: number, middle: number, end: number]> {
  for (let start = 0; start < tokens.length; start++) {
    for (let end = start + 1; end <= Math.min(start + LONGEST_SWAP, tokens.length); end++) {
      if (tokens[end - 1].kind === 'punctuation') break;
      for (let middle = start + 1; middle < end; middle++) {
        if (Math.min(middle - start, end - middle) <= LONGEST_MOVER) yield [start, middle, end];
      }
    }
  }
}
