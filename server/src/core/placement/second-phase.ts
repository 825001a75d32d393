import { leaders, Memory, type Vote } from '../learning/memory';
import { sum } from '../learning/metrics';
import { classProbabilities, fitOrdinal, type NumericExample, type OrdinalModel } from '../learning/ordinal';
import { allOf } from '../text/phrases';
import { KINDS } from './features/phenomena';
import type { PlacedProfile, Profile } from './first-phase';
import { MEASURED_K, measureVector, type Topic } from './measures';
import { learnerVector, type PaperMethod } from './paper';
import { mapping, type Work } from './work';

export interface OrdinalMethod {
  readonly name: 'ordinal';
  readonly topics: readonly Topic[];
}

export type Method = PaperMethod | OrdinalMethod;

/** A method with what it has learned. */
export type SecondPhase =
  (PaperMethod & { readonly learners: readonly NumericExample[] }) | (OrdinalMethod & { readonly fit: OrdinalModel });

export interface Verdict {
  readonly level: number;
  /** For each level. */
  readonly probabilities: readonly number[];
}

export function describeMethod(method: Method): string {
  if (method.name === 'ordinal') return `an ordinal model of ${allOf(method.topics)}`;
  const { k1, output, k2, kinds } = method;
  const first = output === 'best' ? '1-best' : 'distribution';
  const second = k2 === 'max' ? 'Max' : `k2 = ${k2}`;
  return `the paper’s method (${first}, k1 = ${k1}, ${second}${kinds.length < KINDS.length ? `, ${allOf(kinds)} only` : ''})`;
}

/** The values of k for which these methods need the first phase's votes. */
export const firstPhaseKs = (methods: readonly Method[]): number[] => [
  ...new Set(methods.map((method) => (method.name === 'paper' ? method.k1 : MEASURED_K))),
];

export const vectorOf = (profile: Profile, method: Method): number[] =>
  method.name === 'paper' ? learnerVector(profile, method) : measureVector(profile, method.topics);

export const examplesOf = (profiles: readonly PlacedProfile[], method: Method): NumericExample[] =>
  profiles.map((profile) => ({ vector: vectorOf(profile, method), label: profile.level }));

export function learn(method: Method, profiles: readonly PlacedProfile[], levels: number): SecondPhase {
  const examples = examplesOf(profiles, method);
  if (method.name === 'ordinal') return { ...method, fit: fitOrdinal(examples, levels) };
  return { ...method, learners: method.k2 === 'max' ? [] : examples };
}

export function decider(second: SecondPhase, levels: number): (vector: readonly number[]) => Verdict {
  if (second.name === 'ordinal') return (vector) => byOdds(second.fit, vector);
  const { k2, learners } = second;
  if (k2 === 'max') return (vector) => byMax(vector, levels);
  const memory = memoryOf(learners, levels);
  return (vector) => byVote(memory.classify(vector, [k2])[0]);
}

/** For each group of examples, their verdicts from a second phase that learned from all the other examples. */
export function* holdOut(
  method: Method,
  examples: readonly NumericExample[],
  groups: readonly (readonly number[])[],
  levels: number,
): Work<Verdict[][]> {
  if (method.name === 'ordinal') return yield* holdOutOrdinal(examples, groups, levels);
  return (yield* holdOutPaper(examples, groups, levels, [method.k2])).map((group) => group.flat());
}

/** Each example gets a verdict for each k2, all from one search. */
export function holdOutPaper(
  examples: readonly NumericExample[],
  groups: readonly (readonly number[])[],
  levels: number,
  k2s: readonly PaperMethod['k2'][],
): Work<Verdict[][][]> {
  const memory = memoryOf(examples, levels);
  const ks = k2s.map((k2) => (k2 === 'max' ? 1 : k2));
  const verdictsOf = ({ vector }: NumericExample) =>
    memory.classify(vector, ks).map((vote, at) => (k2s[at] === 'max' ? byMax(vector, levels) : byVote(vote)));
  return mapping(groups, (group) => memory.without(group, () => group.map((at) => verdictsOf(examples[at]))));
}

export function holdOutOrdinal(
  examples: readonly NumericExample[],
  groups: readonly (readonly number[])[],
  levels: number,
): Work<Verdict[][]> {
  let latest: OrdinalModel | undefined;
  return mapping(groups, (group) => {
    const held = new Set(group);
    const others = examples.filter((_, at) => !held.has(at));
    const fit = (latest = fitOrdinal(others, levels, latest));
    return group.map((at) => byOdds(fit, examples[at].vector));
  });
}

function memoryOf(examples: readonly NumericExample[], levels: number): Memory {
  const numeric = examples[0].vector.map(() => true);
  return new Memory(examples, numeric, levels);
}

function byOdds(fit: OrdinalModel, vector: readonly number[]): Verdict {
  const probabilities = classProbabilities(fit, vector);
  return { level: leaders(probabilities)[0], probabilities };
}

/** One more vote is shared among all levels, since a single neighbour is far from a certainty. */
function byVote({ label, counts }: Vote): Verdict {
  const votes = sum(counts) + 1;
  return { level: label, probabilities: counts.map((count) => (count + 1 / counts.length) / votes) };
}

/** A tie goes to the lower level. */
function byMax(vector: readonly number[], levels: number): Verdict {
  const counts = vector.slice(0, levels);
  return byVote({ label: leaders(counts)[0], counts });
}
