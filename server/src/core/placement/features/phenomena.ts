import type { Vector } from '../../learning/memory';
import { GLOBAL, globalVector } from './global';
import { INTER_TOKEN, interTokenVectors } from './inter-token';
import { INTRA_TOKEN, intraTokenVectors } from './intra-token';
import { EMPTY } from './morphemes';
import { tokensOf, type Marked } from './tokens';

/** The kinds of phenomenon. Each has its own features, and its own classifier in the first phase. */
export const KINDS = ['intra', 'inter', 'global'] as const;

export type Kind = (typeof KINDS)[number];

export type ByKind<T> = Readonly<Record<Kind, T>>;

export const byKind = <T>(make: (kind: Kind) => T): ByKind<T> => ({
  intra: make('intra'),
  inter: make('inter'),
  global: make('global'),
});

export const FEATURES: ByKind<readonly { readonly name: string; readonly numeric: boolean }[]> = {
  intra: INTRA_TOKEN,
  inter: INTER_TOKEN,
  global: GLOBAL,
};

/** The feature vectors of one answer. `level` is the exercise's, as an index into `levels`; without one it is the middle. */
export function phenomenaOf(marked: Marked, levels: readonly string[], level?: number): ByKind<Vector[]> {
  const tokens = tokensOf(marked);
  const label = level === undefined ? EMPTY : levels[level];
  const intra = intraTokenVectors(marked, tokens);
  const inter = interTokenVectors(marked, tokens, label);
  const difficulty = { label, index: level ?? (levels.length - 1) / 2, levels: levels.length };
  return {
    intra,
    inter,
    global: [globalVector(marked, tokens, { intra: intra.length, inter: inter.length }, difficulty)],
  };
}

export interface NamedPhenomenon {
  readonly kind: Kind;
  readonly features: readonly { readonly name: string; readonly value: string | number }[];
}

/** Like {@link phenomenaOf}, with the paper's name beside each value, for showing to a teacher. */
export function namedFeatures(marked: Marked, levels: readonly string[], level?: number): NamedPhenomenon[] {
  const phenomena = phenomenaOf(marked, levels, level);
  return KINDS.flatMap((kind) =>
    phenomena[kind].map((vector) => ({
      kind,
      features: FEATURES[kind].map(({ name }, at) => ({ name, value: vector[at] })),
    })),
  );
}
