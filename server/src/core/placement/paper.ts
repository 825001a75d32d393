import { sum } from '../learning/metrics';
import { KINDS, type Kind } from './features/phenomena';
import type { Profile } from './first-phase';

/** The method of Dickinson, Kübler and Meyer (2012), with its settings. */
export interface PaperMethod {
  readonly name: 'paper';
  readonly k1: number;
  /** What the first phase hands on: each phenomenon's single best level, or the distribution of formula 12. */
  readonly output: 'best' | 'distribution';
  /** With `max` there is no second learner: the level with the most phenomena wins. */
  readonly k2: number | 'max';
  /** The classifiers of the first phase that are heard. */
  readonly kinds: readonly Kind[];
}

/** The settings that did best in the paper. */
export const PAPER: PaperMethod = { name: 'paper', k1: 1, output: 'best', k2: 1, kinds: KINDS };

export const LARGEST_K = 100;

/** In the composite error, each level below the highest weighs this much more. */
const COMPOSITE_STEP = 0.5;

/**
 * The paper's table 4: the phenomena of each level, their composite, the errors inside words and between words (all of
 * these for each sentence), the sentences attempted, and those of the two highest levels.
 */
export function learnerVector({ evidence, tallies }: Profile, { k1, output, kinds }: PaperMethod): number[] {
  const { phenomena, sentences } = evidence;
  const perSentence = (count: number) => count / Math.max(1, sentences.length);
  const classes = tallies[k1].global.best.map((_, level) =>
    perSentence(kinds.reduce((total, kind) => total + tallies[k1][kind][output][level], 0)),
  );
  const top = classes.length - 1;
  const errors = (kind: Kind) => (kinds.includes(kind) ? perSentence(phenomena[kind].length) : 0);
  const attempts = (level: number) => sentences.filter((sentence) => sentence.level === level).length;
  return [
    ...classes,
    sum(classes.map((share, level) => share * (top - level) * COMPOSITE_STEP)),
    errors('intra'),
    errors('inter'),
    sentences.length,
    attempts(top - 1),
    attempts(top),
  ];
}

export const learnerVectorWidth = (levels: number): number => levels + 6;
