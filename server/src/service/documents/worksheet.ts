import { closest } from '../../core/exercise/fields';
import type { Exercise } from '../../core/exercise/key';
import { isHebrew } from '../../core/exercise/language-tag';
import { firstProblems, problem, type Text } from '../../core/exercise/lines';
import { parseWorksheet, type Entry, type Worksheet } from '../../core/exercise/worksheet';
import { movedFinding, type Finding } from '../../core/feedback/finding';
import { limitedTo } from '../../core/feedback/hints';
import { LIMITS } from '../../core/limits';
import { examOf, type ScoredAnswer } from '../../core/placement/evidence';
import type { Level } from '../../core/placement/level';
import type { Placer } from '../../core/placement/model';
import { asRefusal, Refusal } from '../../core/refusal';
import type { Marker } from '../../core/scoring/marker';
import { quoted } from '../../core/text/bidi';
import { bySource, touches } from '../../core/text/span';
import { hasFinalPunctuation, toSentence } from '../../core/text/words';
import type { Keys, MarkedAnswer, OpenKey } from '../keys';
import type { Languages } from '../languages';
import { resolveLink } from '../links';
import type { Placement } from '../placement';
import type { Analysis, CheckRequest, OpenDocument, Score } from './analysis';
import { feedbackOn, scoreOf, type Feedback } from './answers';
import { FreeText } from './free-text';
import { describeHebrewWord } from './hebrew-words';

/** What was last found for one exercise. */
interface Memory {
  marked?: { marker: Marker; text: string; unfinished: boolean; feedback: Feedback | Refusal };
  essay?: FreeText;
}

/** What one check gathers. */
interface Result {
  readonly problems: Finding[];
  readonly findings: Finding[];
  readonly scores: Score[];
  readonly finished: MarkedAnswer[];
  /** The finished answers again, with those to `write` exercises. */
  readonly answers: Map<Exercise, ScoredAnswer>;
  waiting: boolean;
}

/** A learner's worksheet, checked against the key that it names. */
export class WorksheetDocument implements OpenDocument {
  private memories = new Map<string, Memory>();

  constructor(
    private readonly uri: string,
    private readonly keys: Keys,
    private readonly languages: Languages,
    private readonly placement: Placement,
  ) {}

  async check(text: string, request: CheckRequest): Promise<Analysis> {
    const sheet = parseWorksheet(text);
    const sections = sheet.entries.map(({ start, end, name, prompt }) => ({ start, end, name, detail: prompt }));
    if (sheet.exam) return { findings: firstProblems(sheet.problems), level: null, sections };

    const result: Result = {
      problems: sheet.problems,
      findings: [],
      scores: [],
      finished: [],
      answers: new Map(),
      waiting: false,
    };
    const links: string[] = [];
    const key = await this.openKey(sheet.key, links).catch(asRefusal);
    const keyLine = sheet.key ?? sheet.entries.at(0)?.name ?? { start: 0, end: 0 };
    if (key instanceof Refusal) {
      return {
        findings: [problem('file.key', keyLine, key.message), ...firstProblems(sheet.problems)].sort(bySource),
        level: null,
        sections,
        links,
      };
    }
    const line = key.firstError()?.line;
    if (line) {
      result.problems.push(
        problem(
          'file.key',
          keyLine,
          `Line ${line} of the key has a mistake, so some feedback may be missing. Tell the teacher.`,
          'warning',
        ),
      );
    }

    const model = await this.placement.modelOf(key, links).catch(asRefusal);
    if (model instanceof Refusal)
      result.problems.push(problem('file.model', keyLine, `${model.message} The level is provisional.`, 'warning'));

    await this.checkEntries(sheet, key, request, result);
    return {
      findings: [...firstProblems(result.problems), ...result.findings].sort(bySource),
      level: await this.levelOf(key, model instanceof Refusal ? undefined : model, result),
      scores: result.scores,
      waiting: result.waiting,
      sections,
      links,
      describe: async (offset) => {
        const entry = sheet.entries.find((each) => touches(each, offset));
        if (!entry || !isHebrew(key.key.language) || key.exercise(entry.name.text)?.rules.hints === 'where')
          return undefined;
        if (entry.answer && touches(entry.answer, offset))
          return describeHebrewWord(this.languages, entry.answer, offset, key.key.language !== 'he');
        const start = text.lastIndexOf('\n', offset - 1) + 1;
        return describeHebrewWord(
          this.languages,
          { start, text: text.slice(start, entry.end).split('\n', 1)[0] },
          offset,
        );
      },
    };
  }

  private levelOf(key: OpenKey, placer: Placer | undefined, { answers, finished }: Result): Promise<Level | null> {
    const { exercises, levels } = key.key;
    const all = Array.from(
      exercises.values(),
      (exercise) => answers.get(exercise) ?? { exercise, text: '', score: null, marked: [] },
    );
    return this.placement.level({ language: key.language, levels, placer }, examOf(all), () => key.level(finished));
  }

  /** Adds the key's address to `links` even if it cannot be read, since it may yet appear. */
  private async openKey(line: Text | undefined, links: string[]): Promise<OpenKey> {
    if (!line)
      throw new Refusal(
        'This worksheet names no key, so its answers cannot be checked. Add a line such as “key: lesson.sederkey” at the top.',
      );
    const uri = resolveLink(this.uri, line.text, '.sederkey');
    links.push(uri);
    const open = await this.keys.read(uri).catch(asRefusal);
    if (open instanceof Refusal) throw new Refusal(`The key ${quoted(line.text)} cannot be read. ${open.message}`);
    if (open.key.exercises.size === 0) throw new Refusal(`The key ${quoted(line.text)} has no exercises.`);
    return open;
  }

  private async checkEntries(
    { entries }: Worksheet,
    key: OpenKey,
    request: CheckRequest,
    result: Result,
  ): Promise<void> {
    const memories = new Map<string, Memory>();
    for (const [at, entry] of entries.entries()) {
      const { name, answer } = entry;
      const exercise = key.exercise(name.text);
      if (!exercise) {
        if (name.text && result.problems.length <= LIMITS.problems) result.problems.push(unknownExercise(entry, key));
      } else if (memories.has(exercise.name.text)) {
        result.problems.push(
          problem('file.duplicate', name, `${quoted(name.text)} is in this worksheet twice. Keep one.`),
        );
      } else {
        const memory = this.memories.get(exercise.name.text) ?? {};
        // An exercise that is not answered yet does not stand in the way of a copy that is.
        if (answer?.text) memories.set(exercise.name.text, memory);
        const { typingAt = -1 } = request;
        const typing =
          answer !== undefined && answer.start <= typingAt && typingAt < (entries.at(at + 1)?.start ?? Infinity);
        if (exercise.type !== 'write') this.checkAnswer(entry, exercise, key, typing, memory, result);
        else if (answer?.text) await this.checkEssay(answer, exercise, key, request, memory, result);
      }
    }
    this.memories = memories;
  }

  private checkAnswer(
    { name, answer }: Entry,
    exercise: Exercise,
    key: OpenKey,
    typing: boolean,
    memory: Memory,
    result: Result,
  ): void {
    if (!answer?.text && !exercise.fault) return;
    const { marker } = key.prepared(exercise);
    if (marker instanceof Refusal)
      result.problems.push(
        problem('file.key', name, `This exercise is broken in the key, so it cannot be checked. ${marker.message}`),
      );
    if (marker instanceof Refusal || !answer) return;

    const { text } = answer;
    const unfinished = typing && !hasFinalPunctuation(toSentence(text, String));
    if (memory.marked?.marker !== marker || memory.marked.text !== text || memory.marked.unfinished !== unfinished) {
      memory.marked = { marker, text, unfinished, feedback: feedbackOn(text, marker, unfinished) };
    }
    const { feedback } = memory.marked;
    if (feedback instanceof Refusal) {
      result.problems.push(problem('file.limit', answer, feedback.message));
      return;
    }
    for (const finding of feedback.findings)
      result.findings.push(movedFinding(limitedTo(exercise.rules.hints, finding), answer.start));
    if (unfinished) result.waiting = true;
    else {
      result.scores.push(scoreOf(name, exercise, feedback));
      const { marking } = feedback;
      result.finished.push({ exercise, marking });
      result.answers.set(exercise, { exercise, text, score: marking.score, marked: [{ marking, marker }] });
    }
  }

  private async checkEssay(
    answer: Text,
    exercise: Exercise,
    key: OpenKey,
    request: CheckRequest,
    memory: Memory,
    result: Result,
  ): Promise<void> {
    result.answers.set(exercise, { exercise, text: answer.text, score: null, marked: [] });
    if (!['en', 'he'].includes(key.key.language)) return;
    memory.essay ??= new FreeText(this.languages, 'plaintext');
    const typingAt =
      request.typingAt === undefined || request.typingAt > answer.end + 1
        ? undefined
        : Math.min(request.typingAt - answer.start, answer.text.length);
    const { findings, waiting = false } = await memory.essay.check(answer.text, { ...request, typingAt });
    for (const finding of findings)
      result.findings.push(movedFinding(limitedTo(exercise.rules.hints, finding), answer.start));
    result.waiting ||= waiting;
  }
}

function unknownExercise({ name }: Entry, { key }: OpenKey): Finding {
  const meant = closest(
    name.text,
    Array.from(key.exercises.values(), (exercise) => exercise.name.text),
  );
  const fixes = meant
    ? [{ title: `Change to ${quoted(meant)}`, edits: [{ start: name.start, end: name.end, text: meant }] }]
    : [];
  return problem(
    'file.exercise',
    name,
    `The key has no exercise named ${quoted(name.text)}.${meant ? ` Did you mean ${quoted(meant)}?` : ''}`,
    'error',
    fixes,
  );
}
