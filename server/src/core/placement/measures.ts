import type { MistakeKind } from '../alignment/mistakes';
import { memoised } from '../caching';
import { EXERCISE_TYPES } from '../exercise/key';
import { sum } from '../learning/metrics';
import type { Evidence } from './evidence';
import type { Kind } from './features/phenomena';
import type { Profile } from './first-phase';

/** The kinds of evidence that the ordinal second phase can weigh. */
export const TOPICS = ['total score', 'part scores', 'length', 'vocabulary', 'mistakes', 'phenomena'] as const;

export type Topic = (typeof TOPICS)[number];

export interface Measure {
  readonly name: string;
  /** A `count` is weighed by its logarithm. */
  readonly scale: 'share' | 'count' | 'plain';
  /** NaN where the exam has nothing to measure. */
  readonly of: (profile: Profile) => number;
}

/** The k of the first phase whose votes are weighed. */
export const MEASURED_K = 5;

const LONG_WORD = 7;

const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : NaN);

/** Evaluation makes many profiles of each learner's evidence, so a measure of the evidence is taken once. */
function measure(name: string, scale: Measure['scale'], of: (evidence: Evidence) => number): Measure {
  const valueOf = memoised(of);
  return { name, scale, of: ({ evidence }) => valueOf(evidence) };
}

export const isScored = ({ score }: Evidence['attempts'][number]): boolean => score !== undefined;

function meanScore(attempts: Evidence['attempts']): number {
  const scores = attempts.flatMap(({ score }) => score ?? []);
  return ratio(sum(scores), scores.length);
}

const mistakeRate = (name: string, ...kinds: MistakeKind[]) =>
  measure(`${name} in 100 words`, 'count', ({ sentences }) => {
    const mistakes = sentences.flatMap((sentence) => sentence.mistakes).filter((kind) => kinds.includes(kind));
    return 100 * ratio(mistakes.length, sum(sentences.map(({ words }) => words)));
  });

const phenomenonLevel = (name: string, kind: Kind): Measure => ({
  name: `the level, counted from 1, of past learners with ${name}`,
  scale: 'plain',
  of({ tallies }) {
    // One phenomenon of the middle level is added, so that a learner with few or none is not taken to an extreme.
    const { shares } = tallies[MEASURED_K][kind];
    return 1 + (sum(shares.map((share, level) => share * level)) + (shares.length - 1) / 2) / (sum(shares) + 1);
  },
});

const MEASURES: Readonly<Record<Topic, readonly Measure[]>> = {
  'total score': [measure('the score', 'share', ({ score, attempts }) => (attempts.some(isScored) ? score : NaN))],
  'part scores': [
    measure('marks lost in 100 on the answers given', 'count', ({ attempts }) => 100 * (1 - meanScore(attempts))),
    ...EXERCISE_TYPES.map((type) =>
      measure(`the score on answers of type ${type}`, 'share', ({ attempts }) =>
        meanScore(attempts.filter((attempt) => attempt.type === type)),
      ),
    ),
    measure('the sum of marks weighted by level', 'plain', ({ attempts }) =>
      sum(attempts.map(({ score = 0, level = 0 }) => score * level)),
    ),
    measure('the share of faultless sentences', 'share', ({ sentences }) =>
      ratio(sentences.filter(({ mistakes }) => mistakes.length === 0).length, sentences.length),
    ),
  ],
  length: [
    measure('the number of words', 'count', ({ words }) => words),
    measure('the number of answers', 'count', ({ attempts }) => attempts.length),
    measure('words in a sentence', 'count', ({ ownWords, ownSentences }) => ratio(ownWords.length, ownSentences)),
    measure('commas in 100 words', 'count', ({ ownWords, commas }) => 100 * ratio(commas, ownWords.length)),
  ],
  vocabulary: [
    measure('the number of different words used rightly', 'count', ({ rightWords }) => rightWords),
    measure('variety (different words over the root of all words)', 'plain', ({ ownWords }) =>
      ratio(new Set(ownWords).size, Math.sqrt(ownWords.length)),
    ),
    measure('the share of long words', 'share', ({ ownWords }) =>
      ratio(ownWords.filter((word) => word.length >= LONG_WORD).length, ownWords.length),
    ),
    { name: 'the lead, in levels, of past learners with these words', scale: 'plain', of: ({ words }) => words.lead },
    { name: 'the share of words that few past learners used', scale: 'share', of: ({ words }) => words.rare },
  ],
  mistakes: [
    mistakeRate('misspellings and wrong forms', 'spelling', 'form'),
    mistakeRate('wrong words', 'wrong'),
    mistakeRate('missing and extra words', 'missing', 'extra'),
    mistakeRate('mistakes of order', 'shift', 'transposition'),
  ],
  phenomena: [
    phenomenonLevel('such mistakes inside words', 'intra'),
    phenomenonLevel('such mistakes between words', 'inter'),
    phenomenonLevel('such sentences', 'global'),
  ],
};

export const measuresOf = (topics: readonly Topic[]): (Measure & { topic: Topic })[] =>
  topics.flatMap((topic) => MEASURES[topic].map((one) => ({ ...one, topic })));

const weighed = memoised((profile: Profile): Readonly<Record<string, number[]>> => {
  const valueOf = ({ scale, of }: Measure) => (scale === 'count' ? Math.log1p(of(profile)) : of(profile));
  return Object.fromEntries(TOPICS.map((topic) => [topic, MEASURES[topic].map(valueOf)]));
});

/** The values of {@link measuresOf}, as they are weighed. */
export const measureVector = (profile: Profile, topics: readonly Topic[]): number[] =>
  new Array<number>().concat(...topics.map((topic) => weighed(profile)[topic]));
