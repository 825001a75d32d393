import { longestCommon } from '../../alignment/common';
import { editDistance } from '../../alignment/letter-edits';
import { NONE } from '../../alignment/pairing';
import type { Vector } from '../../learning/memory';
import { sum } from '../../learning/metrics';
import { isInsideWord } from './intra-token';
import type { Marked, TokenPair, Tokens } from './tokens';

/** The paper's table 3. */
export const GLOBAL = [
  ...[
    'POS Bigram Recall',
    'LCSeq Ratio',
    'LCStr Ratio',
    'Relaxed LCStr Ratio',
    'Intra-token Error Count',
    'Inter-token Error Count',
    'Intra-token Net Cost',
    'Norm. Aggregate Displ.',
  ].map((name) => ({ name, numeric: true })),
  { name: 'Sentence Level', numeric: false },
];

/** How hard an exercise is: its level's label, and that level's index among so many. */
export interface Difficulty {
  readonly label: string;
  readonly index: number;
  readonly levels: number;
}

/** The vector of a whole sentence. What is right counts for more in a hard exercise, and what is wrong for less. */
export function globalVector(
  { marking, marker }: Marked,
  { written, expected, partners }: TokenPair,
  errors: { readonly intra: number; readonly inter: number },
  { label, index, levels }: Difficulty,
): Vector {
  const places = [...expected.tags.keys()];
  const length = Math.max(1, places.length);
  const slips = marking.mistakes.filter(isInsideWord);
  const misspelled = new Set(slips.flatMap((slip) => slip.written));
  const relaxed = longestCommon(partners, places);
  const exact = longestCommon(
    partners.map((j, i) => (misspelled.has(i) ? NONE : j)),
    places,
  );
  const letterCosts = slips.map(({ written: [i], expected: [j] }) =>
    editDistance(marking.answer.words[i].letters, marking.target.words[j].letters, marker.language.editCosts),
  );
  const displaced = partners.length + places.length - 2 * relaxed.subsequence;

  const weight = Math.max(1, index);
  const ratios = [relaxed.subsequence, exact.substring, relaxed.substring].map((common) => common / length);
  const positive = [bigramRecall(written, expected), ...ratios];
  const negative = [errors.intra, errors.inter, sum(letterCosts), displaced / length];
  return [
    ...positive.map((value) => value * weight),
    ...negative.map((value) => (value * (levels - weight)) / (levels - 1)),
    label,
  ];
}

function bigramsOf({ tags }: Tokens): string[] {
  const morphemes = tags.flat();
  return morphemes.slice(1).map((tag, at) => `${morphemes[at]} ${tag}`);
}

function bigramRecall(written: Tokens, expected: Tokens): number {
  const [spare, wanted] = [bigramsOf(written), bigramsOf(expected)];
  if (wanted.length === 0) return Number(written.tags.join() === expected.tags.join());
  const found = wanted.filter((bigram) => {
    const at = spare.indexOf(bigram);
    if (at >= 0) spare[at] = '';
    return at >= 0;
  });
  return found.length / wanted.length;
}
