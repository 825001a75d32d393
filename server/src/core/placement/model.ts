import type { Language } from '../language/language';
import { sum } from '../learning/metrics';
import { contributions, type OrdinalModel } from '../learning/ordinal';
import { Refusal } from '../refusal';
import { allOf, counted, percent } from '../text/phrases';
import { nameKey } from '../text/words';
import { evidenceOf, type Attempt, type Exam } from './evidence';
import { FirstPhase, type Recollection } from './first-phase';
import type { Level } from './level';
import { isScored, measuresOf, type Measure, type Topic } from './measures';
import { decider, describeMethod, firstPhaseKs, vectorOf, type SecondPhase, type Verdict } from './second-phase';

/** What `seder train` learns. It holds no names and no answers. */
export interface PlacementModel {
  readonly language: string;
  readonly levels: readonly string[];
  /** How many learners it learned from, and the fewest answers that any of them gave. */
  readonly learners: number;
  readonly fewestAnswers: number;
  /** The types of exercise that they answered. Other answers cannot be compared with theirs, and are left out. */
  readonly types: readonly Attempt['type'][];
  readonly first: Recollection;
  readonly second: SecondPhase;
}

/** A learner whose level is less likely than this should be interviewed. */
const SURE = 0.6;
const MOST_REASONS = 3;
/** Evidence that moves the log odds by less than this is no reason. */
const SLIGHT = 0.1;

export const isBorderline = ({ level, probabilities }: Verdict): boolean => probabilities[level] < SURE;

/** Throws a {@link Refusal} that gives the reason if the model was trained for other levels or another language. */
export function checkFit(
  model: PlacementModel,
  { levels, language }: Pick<PlacementModel, 'levels' | 'language'>,
): void {
  const differs = (level: string, at: number) => nameKey(level) !== nameKey(model.levels[at]);
  if (levels.length !== model.levels.length || levels.some(differs)) {
    throw new Refusal(
      `The model was trained for the levels ${model.levels.join(', ')}, but the levels here are ${levels.join(', ')}. Use the same levels (“levels:” in the key, or --levels if there is no key), or train it again.`,
    );
  }
  if (language !== model.language)
    throw new Refusal(
      `The model was trained for the language “${model.language}”, but the language here is “${language}”. Use the same one (“language:” in the key, or --language if there is no key).`,
    );
}

/** Places learners with a trained model. */
export class Placer {
  private readonly first: FirstPhase;
  private readonly decide: (vector: readonly number[]) => Verdict;

  constructor(readonly model: PlacementModel) {
    this.first = new FirstPhase(model.first, model.levels.length, firstPhaseKs([model.second]));
    this.decide = decider(model.second, model.levels.length);
  }

  /** There is no level for a learner who has answered nothing. */
  place(exam: Exam, language: Language): Level | null {
    const { levels, learners, fewestAnswers, types, second } = this.model;
    const attempts = exam.attempts.filter(({ type }) => types.includes(type));
    if (attempts.length === 0) return null;
    const evidence = evidenceOf({ ...exam, attempts }, language, levels);
    const vector = vectorOf(this.first.profile(evidence), second);
    const verdict = this.decide(vector);
    const probabilities = levels.map((label, level) => ({ label, probability: verdict.probabilities[level] }));
    const doubts = [
      ...(isBorderline(verdict) ? [`Borderline: no level is ${percent(SURE)} likely. An interview is advised.`] : []),
      ...(evidence.attempts.some(isScored)
        ? []
        : ['No answer has a mark or a correction yet, so there is little to go on.']),
      ...(evidence.attempts.length < fewestAnswers
        ? [
            `Every past learner gave at least ${counted(fewestAnswers, 'answer')}. With fewer, the level may be too low.`,
          ]
        : []),
    ];
    return {
      label: levels[verdict.level],
      provisional: false,
      probabilities,
      interview: doubts.length > 0,
      basis: [
        `Placed by ${describeMethod(second)}, trained on ${counted(learners, 'past learner')}.`,
        `Probabilities: ${probabilities.map(({ label, probability }) => `${label}: ${percent(probability)}`).join(', ')}.`,
        ...doubts,
        ...(second.name === 'ordinal' ? weighedReasons(second.topics, second.fit, vector) : [likeness(levels, vector)]),
      ],
    };
  }
}

/** The topics that weighed most, each with its strongest measure. Single weights mislead where measures go together. */
function weighedReasons(topics: readonly Topic[], fit: OrdinalModel, vector: readonly number[]): string[] {
  const pulls = contributions(fit, vector);
  const measures = measuresOf(topics).map((measure, at) => ({ ...measure, at, pull: pulls[at] }));
  return topics
    .map((topic) => measures.filter((measure) => measure.topic === topic))
    .map((members) => ({ members, pull: sum(members.map(({ pull }) => pull)) }))
    .filter(({ pull }) => Math.abs(pull) >= SLIGHT)
    .sort((a, b) => Math.abs(b.pull) - Math.abs(a.pull))
    .slice(0, MOST_REASONS)
    .map(({ members, pull }) => {
      const [{ topic, name, scale, at }] = members.toSorted((a, b) => Math.sign(pull) * (b.pull - a.pull));
      const [value, usual] = [vector[at], fit.means[at]].map((weighed) => shown(weighed, scale));
      return `For a ${pull > 0 ? 'higher' : 'lower'} level, ${topic}: ${name} is ${value}, where ${usual} is usual.`;
    });
}

function shown(weighed: number, scale: Measure['scale']): string {
  if (scale === 'share') return percent(weighed);
  const value = scale === 'count' ? Math.expm1(weighed) : weighed;
  return value.toFixed(Math.abs(value) < 20 ? 1 : 0);
}

function likeness(levels: readonly string[], vector: readonly number[]): string {
  const total = sum(vector.slice(0, levels.length));
  const shares = levels.flatMap((label, at) => (vector[at] > 0 ? `${label} (${percent(vector[at] / total)})` : []));
  return total > 0
    ? `The mistakes and sentences are like those of past learners at ${allOf(shares)}.`
    : 'No answer could be marked, so there are no mistakes to compare.';
}
