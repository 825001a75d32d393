import type { Mistake, MistakeKind } from '../../alignment/mistakes';
import { NONE } from '../../alignment/pairing';
import type { Vector } from '../../learning/memory';
import { EMPTY, phraseOf } from './morphemes';
import type { Marked, TokenPair } from './tokens';

/** The paper's table 2. */
export const INTER_TOKEN = [
  ...[
    'Anomaly',
    'Sequence Label',
    'Head Per.Gen.Num.',
    'Head POS.(Binyan)',
    'Sequence-Initial POS',
    'Sequence-Final POS',
    'Left POS (Learner)',
    'Right POS (Learner)',
    'Left POS (Target)',
    'Right POS (Target)',
  ].map((name) => ({ name, numeric: false })),
  { name: 'Sequence Length', numeric: true },
  { name: 'Normalized Error Cost', numeric: true },
  { name: 'Sent-Level@Rank', numeric: false },
];

const ANOMALIES: Readonly<Partial<Record<MistakeKind, string>>> = {
  shift: 'SHFT',
  transposition: 'TRNS',
  missing: 'MISS',
  extra: 'XTRA',
};

/** The paper has no substitution of tokens, so a wrong word is one that is extra and one that is missing. */
const withoutSubstitution = (mistake: Mistake): Mistake[] =>
  mistake.kind === 'wrong'
    ? [
        { kind: 'extra', written: mistake.written, expected: [] },
        { kind: 'missing', written: [], expected: mistake.expected },
      ]
    : [mistake];

/** A vector for each sequence of words that is moved, missing or extra. `level` is the exercise's. */
export function interTokenVectors({ marking }: Marked, tokens: TokenPair, level: string): Vector[] {
  const { written, expected, partners } = tokens;
  return marking.mistakes.flatMap(withoutSubstitution).flatMap((mistake) => {
    const anomaly = ANOMALIES[mistake.kind];
    if (!anomaly) return [];
    const [side, places] =
      mistake.kind === 'extra' ? [written, mistake.written] : [expected, mistake.expected.toSorted((a, b) => a - b)];
    const phrase = phraseOf(places.map((at) => side.words[at]));
    const label =
      mistake.kind === 'transposition'
        ? mistake.expected.map((j) => phraseOf([expected.words[j]]).label).join('↔')
        : phrase.label;
    const tags = places.flatMap((at) => side.tags[at]);
    const [inAnswer, inKey] = rangesOf(mistake, partners);
    const distance = mistake.kind === 'shift' ? shiftDistance(mistake, partners) : 0;
    return [
      [
        anomaly,
        label,
        phrase.agreement,
        phrase.head,
        tags[0],
        tags.at(-1) ?? EMPTY,
        written.before(inAnswer.start),
        written.from(inAnswer.end),
        expected.before(inKey.start),
        expected.from(inKey.end),
        places.length,
        (places.length + distance) / Math.max(1, expected.tags.length),
        `${level}@${marking.rank + 1}`,
      ],
    ];
  });
}

/** The tokens of a mistake in the answer and in the key. Where a side has none, it is the gap where they would stand. */
function rangesOf({ written, expected }: Mistake, partners: readonly number[]) {
  const over = (places: readonly number[]) => ({ start: Math.min(...places), end: Math.max(...places) + 1 });
  const gapAfter = (place: number) => ({ start: place + 1, end: place + 1 });
  if (written.length === 0) {
    const previous = Math.max(NONE, ...partners.filter((j) => j < expected[0]));
    return [gapAfter(previous === NONE ? NONE : partners.indexOf(previous)), over(expected)];
  }
  if (expected.length > 0) return [over(written), over(expected)];
  return [over(written), gapAfter(partners.slice(0, written[0]).findLast((j) => j !== NONE) ?? NONE)];
}

/** How many words a shifted sequence has passed. */
function shiftDistance({ written: [first], expected: [place] }: Mistake, partners: readonly number[]): number {
  return partners.filter((j, i) => j !== NONE && i < first !== j < place).length;
}
