import { lazy, memoised, Recent } from '../core/caching';
import { correctAnswers, parseKey, type Exercise, type Key } from '../core/exercise/key';
import { lineNumberAt } from '../core/exercise/lines';
import { chanceScore } from '../core/exercise/word-bank';
import type { Language } from '../core/language/language';
import { demandModestText } from '../core/limits';
import { estimateLevel } from '../core/placement/item-response';
import type { Level } from '../core/placement/level';
import { attempt, Refusal } from '../core/refusal';
import { Marker, type Marking } from '../core/scoring/marker';
import { bySource } from '../core/text/span';
import { nameKey, type Sentence } from '../core/text/words';
import type { Host } from './host';
import type { Languages } from './languages';

/** An exercise made ready for marking. It outlives edits to the rest of its key. */
export interface Prepared {
  /** The marker, or why there can be none. */
  readonly marker: Marker | Refusal;
  /** What guessing earns. */
  readonly chance: () => number;
}

/** A finished answer to an exercise that has correct answers. */
export interface MarkedAnswer {
  readonly exercise: Exercise;
  readonly marking: Marking;
}

/** A key, with all that is needed to mark answers against it. */
export class OpenKey {
  /** The exercises that have been prepared, by all that their marking rests on. */
  private readonly made = new Map<string, Prepared>();
  /** Worksheets nearly always spell a name as the key does. */
  private readonly asNamed = lazy(
    () => new Map(Array.from(this.key.exercises.values(), (each) => [each.name.text, each])),
  );

  constructor(
    readonly uri: string,
    readonly key: Key,
    readonly language: Language,
    /** Whether a sentence's first word keeps its capital wherever it stands. */
    readonly startsWithName: (sentence: Sentence) => boolean,
    /** What earlier versions of the key prepared. */
    private readonly earlier?: ReadonlyMap<string, Prepared>,
  ) {}

  /** What the next version can use again. Until every exercise has been prepared, that includes what earlier ones did. */
  get worthKeeping(): ReadonlyMap<string, Prepared> {
    if (!this.earlier) return this.made;
    const older = [...this.earlier].filter(([identity]) => !this.made.has(identity));
    return new Map([...this.made, ...older].slice(0, this.key.exercises.size));
  }

  exercise(name: string): Exercise | undefined {
    return this.asNamed().get(name) ?? this.key.exercises.get(nameKey(name));
  }

  readonly prepared = memoised((exercise: Exercise) => this.prepare(exercise));

  /** The first error in the key, with its line, counted from 1. */
  readonly firstError = lazy(() => {
    const error = this.key.problems
      .filter(({ severity }) => severity === 'error')
      .sort(bySource)
      .at(0);
    return error && { message: error.message, line: lineNumberAt(this.key.source, error.start) };
  });

  /** Refuses a key with an error in it, since a line that is not understood may be a correct answer. */
  demandSound(): void {
    const error = this.firstError();
    if (error) throw new Refusal(`Line ${error.line} of the key has a mistake. ${error.message}`);
  }

  /** The level that these answers point to, or null if they are too few. */
  level(answers: readonly MarkedAnswer[]): Level | null {
    const responses = answers.map(({ exercise, marking }) => ({
      score: marking.score,
      chance: this.prepared(exercise).chance(),
      level: exercise.level,
    }));
    return estimateLevel(responses, this.key.levels);
  }

  private prepare(exercise: Exercise): Prepared {
    const { type, rules, fault } = exercise;
    const notes = [...exercise.notes, ...this.key.notes].map(({ text }) => text);
    const identity = JSON.stringify([
      this.language.tag,
      type,
      rules,
      notes,
      fault?.message,
      exercise.answers.map(({ text }) => text),
    ]);
    const prepared =
      this.made.get(identity) ?? this.earlier?.get(identity) ?? madeReady(exercise, this.language, notes);
    this.made.set(identity, prepared);
    return prepared;
  }
}

function madeReady(exercise: Exercise, language: Language, notes: readonly string[]): Prepared {
  const { type, rules, fault } = exercise;
  const marker = fault
    ? new Refusal(fault.message)
    : attempt(() => new Marker(correctAnswers(exercise), language, rules, notes));
  return { marker, chance: lazy(() => (type === 'order' && marker instanceof Marker ? chanceScore(marker) : 0)) };
}

const REMEMBERED_KEYS = 8;

/** Opens keys, and parses each again only when its text has changed. */
export class Keys {
  private readonly latest = new Recent<{ open?: OpenKey }>(REMEMBERED_KEYS);

  constructor(
    private readonly host: Host,
    private readonly languages: Languages,
  ) {}

  async read(uri: string): Promise<OpenKey> {
    return this.open(uri, await this.host.readLinked(uri, '.sederkey'));
  }

  async open(uri: string, source: string): Promise<OpenKey> {
    const slot = this.latest.get(uri, () => ({}));
    if (slot.open?.key.source === source) return slot.open;
    demandModestText(source);
    const key = parseKey(source);
    const [language, names] = await Promise.all([this.languages.forExercises(key.language), this.languages.names(key)]);
    return (slot.open = new OpenKey(uri, key, language, names, slot.open?.worthKeeping));
  }
}
