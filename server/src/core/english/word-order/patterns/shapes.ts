import type { Token } from '../../analyser';
import { TAGS } from '../../tags';

/** Reads on from the token at `at`, and calls its successor at each place where it can stop. */
export type Matcher = (tokens: readonly Token[], at: number) => void;

/** Which way a shape is read: 1 is rightwards, -1 leftwards. */
export type Step = 1 | -1;

/** A regular expression over tokens. */
export interface Shape {
  /** Makes a matcher that reads the shape and then hands over to `next`. */
  readonly compile: (next: Matcher, step: Step) => Matcher;
  /** The words and tags that its leftmost token can have, given those of whatever follows it. */
  readonly openers: (following: readonly string[]) => readonly string[];
}

/** A string stands for one token, and lists its choices: words in lower case, tags in capitals. */
export type Part = Shape | string;

const choicesIn = (list: string): string[] => list.trim().split(/\s+/);

const shapeOf = (part: Part): Shape => (typeof part === 'string' ? token(part) : part);

function among(list: string): (token: Token) => boolean {
  const choices = new Set(choicesIn(list));
  return ({ tag, lower }) => choices.has(tag) || choices.has(lower);
}

/** One token among `choices` that also passes a test. */
export function token(choices: string, test: (token: Token) => boolean = () => true): Shape {
  const isChoice = among(choices);
  return {
    compile: (next, step) => (tokens, at) => {
      if (at >= 0 && at < tokens.length && isChoice(tokens[at]) && test(tokens[at])) next(tokens, at + step);
    },
    openers: () => choicesIn(choices),
  };
}

/** One token among `choices`, and not among `exceptions`. */
export function except(choices: string, exceptions: string): Shape {
  const isException = among(exceptions);
  return token(choices, (each) => !isException(each));
}

export function sequence(...parts: Part[]): Shape {
  const shapes = parts.map(shapeOf);
  return {
    compile: (next, step) =>
      (step === 1 ? shapes.toReversed() : shapes).reduce((rest, shape) => shape.compile(rest, step), next),
    openers: (following) => shapes.reduceRight((rest, shape) => shape.openers(rest), following),
  };
}

export function either(...parts: Part[]): Shape {
  const shapes = parts.map(shapeOf);
  return {
    compile(next, step) {
      const matchers = shapes.map((shape) => shape.compile(next, step));
      return (tokens, at) => {
        for (const matcher of matchers) matcher(tokens, at);
      };
    },
    openers: (following) => [...new Set(shapes.flatMap((shape) => shape.openers(following)))],
  };
}

export const NOTHING = sequence();

export const optional = (...parts: Part[]): Shape => either(sequence(...parts), NOTHING);

export const upTo = (times: number, part: Part): Shape =>
  times === 0 ? NOTHING : optional(part, upTo(times - 1, part));

/** A shape that reads no token. */
export const zeroWidth = (compile: Shape['compile']): Shape => ({ compile, openers: (following) => following });

/** Goes on only from a place that passes a test. */
export const where = (test: (tokens: readonly Token[], at: number) => boolean): Shape =>
  zeroWidth((next) => (tokens, at) => {
    if (test(tokens, at)) next(tokens, at);
  });

/** The start or the end of the sentence, whichever lies ahead. */
export const EDGE = where((tokens, at) => at < 0 || at >= tokens.length);

/** A test of whether `part` can be read from a token on. */
export function lookingAt(part: Part, step: Step): (tokens: readonly Token[], at: number) => boolean {
  let matches = 0;
  const matcher = shapeOf(part).compile(() => matches++, step);
  return (tokens, at) => {
    const before = matches;
    matcher(tokens, at);
    return matches > before;
  };
}

/** Goes on only if `part` does not lie ahead. */
export const not = (part: Part): Shape =>
  zeroWidth((next, step) => {
    const found = lookingAt(part, step);
    return (tokens, at) => {
      if (!found(tokens, at)) next(tokens, at);
    };
  });

/** For a pattern's exceptions: goes on only if `parts` end just before this place. */
export function behind(...parts: Part[]): Shape {
  const found = lookingAt(sequence(...parts), -1);
  return where((tokens, at) => found(tokens, at - 1));
}

/** Any number of tokens, of any kind. */
export const ANYTHING: Shape = {
  compile: (next, step) => (tokens, at) => {
    for (let i = at; i >= -1 && i <= tokens.length; i += step) next(tokens, i);
  },
  openers: () => TAGS,
};
