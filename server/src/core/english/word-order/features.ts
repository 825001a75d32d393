import { combine, hashText } from '../../learning/hash';
import type { Token } from '../analyser';
import { TAG_IDS } from '../tags';
import { isQuestion, reordered, type Move } from './moves';

const OUTSIDE = -1;

const wordAt = (tokens: readonly Token[], i: number) => (i >= 0 && i < tokens.length ? tokens[i].hash : OUTSIDE);
const tagAt = (tokens: readonly Token[], i: number) => (i >= 0 && i < tokens.length ? TAG_IDS[tokens[i].tag] : OUTSIDE);

/** What the ranker knows about a move: the words and tags around it, and those that meet before and after it. */
export function moveFeatures(tokens: readonly Token[], move: Move): number[] {
  const { start, firstEnd, secondStart, end } = move;
  const word = (i: number) => wordAt(tokens, i);
  const tag = (i: number) => tagAt(tokens, i);
  const tags = (from: number, to: number) => {
    let hash = 0;
    for (let i = from; i < to; i++) hash = combine(hash, tag(i));
    return hash;
  };
  const [first, second] = [word(firstEnd - 1), word(end - 1)];
  const mover = move.pattern.moves === 'first' ? first : second;
  const [previous, next] = [word(start - 1), word(end)];
  const shape = combine(tags(start, firstEnd), tags(secondStart, end));
  const asks = Number(isQuestion(tokens));

  const contexts = [
    [],
    [first],
    [second],
    [word(start), word(secondStart)],
    [first, second],
    [shape],
    [previous],
    [next],
    [word(start - 2), previous],
    [word(start - 2)],
    [word(start - 3)],
    [next, word(end + 1)],
    [tags(start - 2, start)],
    [tags(start - 3, start), asks],
    [tags(end, end + 2)],
    [tags(end, end + 3)],
    [shape, tag(start - 1), tag(end)],
    [previous, first],
    [previous, second],
    [previous, word(start), word(secondStart)],
    [previous, tag(secondStart), tag(end)],
    [first, next],
    [second, next],
    [first, second, next],
    [first, second, tag(end)],
    [first, second, tag(start - 1)],
    [mover, tags(end, end + 2)],
    [mover, tags(start - 2, start)],
    [mover, tag(secondStart), tag(end)],
    [mover, word(secondStart)],
    [asks, word(0)],
  ];
  const pattern = hashText(move.pattern.name);
  const features = contexts.map((parts, template) => parts.reduce(combine, combine(pattern, template)));

  // These are shared by all patterns, so that each learns from the others which words go together.
  const mended = reordered(tokens, move);
  const newJoint = start + end - secondStart;
  for (const joint of [start, secondStart, end]) addJoint(features, 0, tokens, joint);
  for (const joint of [start, newJoint, end]) addJoint(features, 1, mended, joint);
  return features;
}

/** The runs of words and tags that cross the gap before the token at `joint`. */
function addJoint(features: number[], side: number, tokens: readonly Token[], joint: number): void {
  const [left, right] = [wordAt(tokens, joint - 1), wordAt(tokens, joint)];
  const runs = [
    combine(left, right),
    combine(combine(tagAt(tokens, joint - 2), left), tagAt(tokens, joint)),
    combine(combine(tagAt(tokens, joint - 1), right), tagAt(tokens, joint + 1)),
  ];
  for (const [template, run] of runs.entries()) features.push(combine(combine(side, template), run));
}
