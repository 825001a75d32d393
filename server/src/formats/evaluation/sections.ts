// What an evaluation report says, apart from how it is drawn.
import type { Agreement, Estimate } from '../../core/learning/intervals';
import { sum, type Confusion } from '../../core/learning/metrics';
import type { Evaluation, Trial } from '../../core/placement/evaluate';
import { KINDS } from '../../core/placement/features/phenomena';
import { counted } from '../../core/text/phrases';

export const TITLE = 'Placement report';

/** A paragraph, a table whose first row is its header, or a confusion matrix. All of it is plain text. */
export type Part =
  | string
  | { readonly table: readonly (readonly string[])[] }
  | { readonly caption: string; readonly matrix: Confusion };

export interface Section {
  readonly heading: string;
  readonly parts: readonly Part[];
}

const share = (value: number | null) => (value === null ? '–' : `${(value * 100).toFixed(1)}%`);
const shareBetween = ({ value, low, high }: Estimate) =>
  `${share(value)} (${(low * 100).toFixed(0)} to ${(high * 100).toFixed(0)})`;
const kappaBetween = ({ value, low, high }: Estimate) =>
  `${value.toFixed(3)} (${low.toFixed(2)} to ${high.toFixed(2)})`;

const firstPhaseName = ({ output, k1 }: Trial) => (output === 'best' ? '1-best' : `k1 = ${k1}`);
const secondPhaseName = ({ k2 }: Trial) => (k2 === 'max' ? 'Max' : `k2 = ${k2}`);

/** The two settings whose matrices the paper prints. */
const isInTable7 = ({ output, k1, k2 }: Trial) => (output === 'best' ? k2 === 1 : k1 === 5 && k2 === 5);

export function sectionsOf(evaluation: Evaluation): Section[] {
  const { model, firstPhase, settings, ablations } = evaluation;
  return [
    { heading: 'How well learners were placed', parts: overview(evaluation) },
    {
      heading: 'Confusion matrix',
      parts: [{ caption: 'The model', matrix: model.confusion }, ...interviews(evaluation)],
    },
    {
      heading: 'First phase (the paper’s table 5)',
      parts: [
        'The share of single mistakes and sentences that were given their learner’s level.',
        {
          table: [
            ['k', 'Intra', 'Inter', 'Global', 'Overall'],
            ...firstPhase.map((row) => [String(row.k), ...[...KINDS.map((kind) => row[kind]), row.overall].map(share)]),
          ],
        },
      ],
    },
    {
      heading: 'The paper’s settings (table 6)',
      parts: [
        'Accuracy, and linear kappa. The best of these 16 is partly luck, so expect less of it on new learners.',
        { table: settingsTable(settings) },
      ],
    },
    {
      heading: 'The paper’s confusion matrices (table 7)',
      parts: settings.filter(isInTable7).map((trial) => ({
        caption: `${firstPhaseName(trial)}, ${secondPhaseName(trial)}`,
        matrix: trial.confusion,
      })),
    },
    {
      heading: 'The paper’s method without some features (table 8)',
      parts: [
        {
          table: [
            ['Intra', 'Inter', 'Global', 'Accuracy'],
            ...ablations.map(({ kinds, accuracy }) => [
              ...KINDS.map((kind) => (kinds.includes(kind) ? 'yes' : 'no')),
              share(accuracy),
            ]),
          ],
        },
      ],
    },
  ];
}

function overview({ levels, learners, groups, model, chosen, paper, baselines }: Evaluation): Part[] {
  const total = sum(learners);
  const simple: [string, Agreement][] = [
    ['Majority level', baselines.majority],
    ['Total score', baselines.score],
    ['Text length', baselines.length],
  ];
  const rows: [string, Agreement][] = [['The model', model], ['The paper’s method', paper], ...simple];
  const [[rival, { accuracy }]] = simple.toSorted(([, a], [, b]) => b.accuracy.value - a.accuracy.value);
  const verdict =
    model.accuracy.low > accuracy.value
      ? 'is clearly more accurate than'
      : model.accuracy.value > accuracy.value
        ? 'is more accurate, but perhaps only by chance, than'
        : 'is no more accurate than';
  const grouping =
    groups < total ? ` The first phase and the choice of method left out one of ${groups} groups at a time.` : '';
  return [
    `${counted(total, 'learner')} (${levels.map((level, at) => `${level}: ${learners[at]}`).join(', ')}) were left out one at a time, and each was placed by a model of the others.${grouping}`,
    {
      table: [
        ['Method', 'Accuracy', 'Within one level', 'Linear kappa', 'Quadratic kappa'],
        ...rows.map(([name, found]) => [
          name,
          ...[found.accuracy, found.withinOne].map(shareBetween),
          ...[found.linearKappa, found.quadraticKappa].map(kappaBetween),
        ]),
      ],
    },
    `In brackets are 95% intervals. The model ${verdict} the best baseline, ${rival.toLowerCase()}.`,
    ...chosen.map(({ method, learners: placed }) => `For ${counted(placed, 'learner')} the model was ${method}.`),
  ];
}

const interviews = ({ interviews: { learners, accuracy, accuracyOfOthers } }: Evaluation): Part[] => [
  `${counted(learners, 'learner')} would have been marked for interview. Accuracy was ${share(accuracy)} for them, and ${share(accuracyOfOthers)} for the others.`,
];

function settingsTable(settings: readonly Trial[]): string[][] {
  const cell = ({ accuracy, linearKappa }: Trial) => `${share(accuracy)}, ${linearKappa.toFixed(3)}`;
  return [
    ['Phase 2', ...new Set(settings.map(firstPhaseName))],
    ...Array.from(new Set(settings.map(secondPhaseName)), (name) => [
      name,
      ...settings.filter((trial) => secondPhaseName(trial) === name).map(cell),
    ]),
  ];
}
