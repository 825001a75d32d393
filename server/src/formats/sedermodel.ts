import { z } from 'zod/mini';
import { EXERCISE_TYPES } from '../core/exercise/key';
import { LIMITS } from '../core/limits';
import { byKind, FEATURES, KINDS } from '../core/placement/features/phenomena';
import { measuresOf, TOPICS } from '../core/placement/measures';
import type { PlacementModel } from '../core/placement/model';
import { LARGEST_K, learnerVectorWidth } from '../core/placement/paper';
import { Refusal } from '../core/refusal';

const FORMAT = 'seder-placement-model';
/** Raise this whenever the shape of a model, or the meaning of a feature or measure, changes. */
const VERSION = 1;

/** Far above any real value, and small enough that nothing overflows. */
const LARGEST = 1e10;

const number = z.number().check(z.gte(-LARGEST), z.lte(LARGEST));
const numbers = z.array(number);
const count = z.int().check(z.gte(0));
const k = z.int().check(z.gte(1), z.lte(LARGEST_K));

const Header = z.object({ format: z.literal(FORMAT), version: z.number() });

const Model = z.object({
  language: z.string(),
  levels: z.array(z.string()).check(z.minLength(2), z.maxLength(LIMITS.placedLevels)),
  learners: count,
  fewestAnswers: count,
  types: z.array(z.enum(EXERCISE_TYPES)),
  first: z.object({
    phenomena: z.object(
      byKind(() => z.array(z.object({ vector: z.array(z.union([z.string(), number])), label: count }))),
    ),
    words: z.array(z.tuple([z.int(), count, count])),
  }),
  second: z.discriminatedUnion('name', [
    z.object({
      name: z.literal('paper'),
      k1: k,
      output: z.enum(['best', 'distribution']),
      k2: z.union([k, z.literal('max')]),
      kinds: z.array(z.enum(KINDS)).check(z.minLength(1), z.maxLength(KINDS.length)),
      learners: z.array(z.object({ vector: numbers, label: count })),
    }),
    z.object({
      name: z.literal('ordinal'),
      topics: z.array(z.enum(TOPICS)).check(z.minLength(1), z.maxLength(TOPICS.length)),
      fit: z.object({
        means: numbers,
        spreads: z.array(number.check(z.gte(1 / LARGEST))),
        weights: numbers,
        thresholds: numbers,
      }),
    }),
  ]),
});

export const writeModel = (model: PlacementModel): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...model })}\n`;

/** Reads a `.sedermodel` file, or throws a {@link Refusal} that says what is wrong with it. */
export function parseModel(text: string): PlacementModel {
  const content = parseJson(text);
  const header = Header.safeParse(content).data;
  if (!header) throw new Refusal('It is not a placement model, or it is damaged. Make one with “seder train”.');
  if (header.version !== VERSION) {
    throw new Refusal(
      `It has format version ${header.version}, and this Seder reads version ${VERSION}. Train it again${header.version > VERSION ? ', or update Seder' : ''}.`,
    );
  }
  const { data, error } = Model.safeParse(content);
  const fault = data ? faultIn(data) : error.issues[0].path.join('.');
  if (!data || fault) throw new Refusal(`It is damaged at “${fault}”. Train it again.`);
  return data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The first part of a model that does not agree with the others. */
function faultIn({ levels, first, second }: PlacementModel): string | undefined {
  const unsound = KINDS.find((kind) =>
    first.phenomena[kind].some(
      ({ vector, label }) =>
        label >= levels.length ||
        vector.length !== FEATURES[kind].length ||
        FEATURES[kind].some(({ numeric }, at) => numeric !== (typeof vector[at] === 'number')),
    ),
  );
  if (unsound) return `first.phenomena.${unsound}`;
  if (second.name === 'paper') {
    const width = learnerVectorWidth(levels.length);
    const fit = second.learners.every(({ vector, label }) => label < levels.length && vector.length === width);
    return fit && (second.k2 === 'max' || second.learners.length > 0) ? undefined : 'second.learners';
  }
  const { means, spreads, weights, thresholds } = second.fit;
  const measures = measuresOf(second.topics);
  const fit =
    [means, spreads, weights].every(({ length }) => length === measures.length) &&
    measures.every(({ scale }, at) => scale !== 'count' || Math.expm1(means[at]) <= LARGEST);
  const rising = thresholds.every((threshold, at) => at === 0 || threshold >= thresholds[at - 1]);
  return fit && rising && thresholds.length === levels.length - 1 ? undefined : 'second.fit';
}
