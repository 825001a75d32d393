import type { Finding } from '../feedback/finding';
import { LIMITS } from '../limits';
import { attempt, Refusal } from '../refusal';
import { quoted } from '../text/bidi';
import { anyOf, counted } from '../text/phrases';
import type { Span } from '../text/span';
import { nameKey } from '../text/words';
import { countSentences, parsePattern, spellOut, type Pattern } from './alternatives';
import { amount, continued, list, oneOf, readFields } from './fields';
import { defaultLevels, readLanguage, UNKNOWN_LANGUAGE } from './language-tag';
import { problem, readSections, type Line, type Section, type Text } from './lines';
import { DEFAULT_RULES, ruleReaders, type Rules } from './rules';

export const EXERCISE_TYPES = ['order', 'translate', 'write'] as const;

export interface CorrectAnswer extends Text {
  readonly pattern: Pattern;
}

export interface Exercise extends Span {
  readonly name: Text;
  type: (typeof EXERCISE_TYPES)[number];
  /** An index into the key's levels. */
  level?: number;
  prompt: string;
  weight: number;
  readonly rules: Rules;
  /** Best first. */
  readonly answers: CorrectAnswer[];
  readonly tries: Text[];
  /** The teacher's `word:` lines. */
  readonly notes: Text[];
  /** Why answers cannot be marked: one of the correct answers is unreadable, or there is none. */
  fault?: Finding;
}

export interface Key {
  readonly source: string;
  title: string;
  language: string;
  /** Lowest first. */
  levels: readonly string[];
  model?: Text;
  /** `word:` lines that hold for every exercise. */
  readonly notes: Text[];
  /** By {@link nameKey}, in the order of the file. */
  readonly exercises: Map<string, Exercise>;
  readonly problems: Finding[];
}

/** Reads as much of a key as can be read. What cannot is in `problems`. */
export function parseKey(source: string): Key {
  const { header, sections } = readSections(source);
  const key: Key = { source, title: '', language: '', levels: [], notes: [], exercises: new Map(), problems: [] };
  const rules = { ...DEFAULT_RULES };
  readHeader(key, rules, header);

  let sentences = 0;
  for (const [count, section] of sections.entries()) {
    const exercise = readExercise(section, key, { ...rules });
    for (const { pattern } of exercise.answers) sentences += countSentences(pattern);
    if (count === LIMITS.exercises || sentences > LIMITS.keySentences) {
      const limit = `${counted(LIMITS.exercises, 'exercise')}, whose alternatives spell out ${counted(LIMITS.keySentences, 'sentence')}`;
      key.problems.push(
        problem('file.limit', section.heading, `The key is too large from here on: the limit is ${limit}.`),
      );
      break;
    }
    const { name } = exercise;
    if (!name.text) key.problems.push(problem('file.exercise', section.heading, 'An exercise needs a name after “#”.'));
    else if (!key.exercises.has(nameKey(name.text))) key.exercises.set(nameKey(name.text), exercise);
    else
      key.problems.push(
        problem(
          'file.duplicate',
          name,
          `There is already an exercise named ${quoted(name.text)}. Give this one another name.`,
        ),
      );
  }
  if (sections.length === 0)
    key.problems.push(
      problem('file.exercise', header.at(0) ?? TOP, 'This key has no exercises. Start one with “# name”.'),
    );
  return key;
}

const TOP = { start: 0, end: 0 };

function readHeader(key: Key, rules: Rules, lines: readonly Line[]): void {
  const readers = {
    title: ({ value }: Line) => (key.title = value.text),
    language: ({ value }: Line) => (key.language = readLanguage(value.text)),
    levels: ({ value }: Line) => (key.levels = readLevels(value.text)),
    model: ({ value }: Line) => (key.model = value),
    word: ({ value }: Line) => key.notes.push(value),
    ...ruleReaders(rules),
  };
  readFields(lines, readers, key.problems, 'An exercise starts with “# name”, and a comment with “//”.');

  key.language ||= /^[^\S\r\n]*=.*[א-ת]/m.test(key.source) ? 'he' : UNKNOWN_LANGUAGE;
  if (key.language === UNKNOWN_LANGUAGE && !lines.some((line) => line.name === 'language')) {
    key.problems.push(
      problem(
        'file.value',
        lines.at(0) ?? TOP,
        'This key does not say its language. Add a line such as “language: en”.',
        'warning',
      ),
    );
  }
  if (key.levels.length === 0) key.levels = defaultLevels(key.language);
}

export function readLevels(text: string): string[] {
  const levels = list(text);
  if (levels.length < 2) throw new Refusal('List two levels or more, lowest first: “A1, A2, B1”.');
  if (new Set(levels.map(nameKey)).size < levels.length) throw new Refusal('A level is listed twice.');
  return levels;
}

/** The index of a level, whatever its case, or −1. */
export const levelIndex = (levels: readonly string[], label: string): number =>
  levels.findIndex((level) => nameKey(level) === nameKey(label));

function readExercise({ start, end, heading, lines }: Section, key: Key, rules: Rules): Exercise {
  const exercise: Exercise = {
    start,
    end,
    name: heading.value,
    type: 'order',
    prompt: '',
    weight: 1,
    rules,
    answers: [],
    tries: [],
    notes: [],
  };
  const fail = (fault: Finding) => {
    key.problems.push(fault);
    exercise.fault ??= fault;
  };
  let sentences = 0;
  const readers = {
    type: ({ value }: Line) => (exercise.type = oneOf(value.text, EXERCISE_TYPES)),
    level: ({ value }: Line) => {
      const level = levelIndex(key.levels, value.text);
      if (level >= 0) exercise.level = level;
      else
        key.problems.push(
          problem(
            'file.level',
            value,
            `${quoted(value.text)} is not a level of this key. Use ${anyOf(key.levels)}.`,
            'warning',
          ),
        );
    },
    prompt: ({ value }: Line) => (exercise.prompt = continued(exercise.prompt, value.text)),
    weight: ({ value }: Line) => (exercise.weight = amount(value.text)),
    try: ({ value }: Line) => exercise.tries.push(value),
    word: ({ value }: Line) => exercise.notes.push(value),
    '=': ({ value }: Line) => {
      const pattern = attempt(() => readPattern(value.text));
      if (pattern instanceof Refusal) {
        fail(problem('file.answer', value, pattern.message));
        return;
      }
      const count = countSentences(pattern);
      if (sentences + count > LIMITS.alternatives) {
        fail(
          problem(
            'file.limit',
            value,
            `The alternatives of this exercise spell out more than ${counted(LIMITS.alternatives, 'sentence')}. Use fewer groups, or label those that choose together.`,
          ),
        );
      } else {
        sentences += count;
        exercise.answers.push({ ...value, pattern });
      }
    },
    ...ruleReaders(rules),
  };
  readFields(lines, readers, key.problems, 'A correct answer starts with “=”, and a comment with “//”.');

  if (exercise.type === 'write') exercise.fault = undefined;
  else if (exercise.answers.length === 0 && !exercise.fault)
    fail(problem('file.answer', heading, 'This exercise has no correct answer. Add a line that starts with “=”.'));
  return exercise;
}

function readPattern(text: string): Pattern {
  if (text.length > LIMITS.answerLength)
    throw new Refusal(`A correct answer may have ${counted(LIMITS.answerLength, 'character')} at most.`);
  if (!/[\p{L}\p{N}]/u.test(text)) throw new Refusal('This answer has no words.');
  return parsePattern(text);
}

/** The correct answers of an exercise, spelled out, best first. */
export const correctAnswers = (exercise: Exercise): string[] =>
  exercise.answers.flatMap(({ pattern }) => spellOut(pattern));
