import { isHebrew } from '../../core/exercise/language-tag';
import { firstProblems, problem, type Text } from '../../core/exercise/lines';
import type { Worksheet } from '../../core/exercise/worksheet';
import { WorksheetReader } from '../../core/exercise/worksheet-reader';
import { examOf, type ScoredAnswer } from '../../core/placement/evidence';
import type { Level } from '../../core/placement/level';
import type { Placer } from '../../core/placement/model';
import { FirstAttempts } from '../../core/placement/first-attempts';
import { asRefusal, Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { bySource, touches } from '../../core/text/span';
import type { Keys, OpenKey } from '../keys';
import type { Languages } from '../languages';
import { resolveLink } from '../links';
import type { Placement } from '../placement';
import type { Analysis, CheckRequest, OpenDocument } from './analysis';
import { Entries, type Result } from './entries';
import { FirstMarks, type FirstResults } from './first-results';
import { describeHebrewWord, lineAt } from './hebrew-words';

/** A learner's worksheet, checked against the key that it names. */
export class WorksheetDocument implements OpenDocument {
  private readonly reader = new WorksheetReader();
  private readonly entries: Entries;
  private readonly firstMarks: FirstMarks;
  private opened = false;

  constructor(
    private readonly uri: string,
    private readonly keys: Keys,
    private readonly languages: Languages,
    private readonly placement: Placement,
    private readonly attempts = Promise.resolve(new FirstAttempts()),
  ) {
    this.entries = new Entries(languages);
    this.firstMarks = new FirstMarks(this.entries);
  }

  async check(text: string, request: CheckRequest): Promise<Analysis> {
    const sheet = this.reader.read(text, request.typingAt);
    const sections = sheet.entries.map(({ start, end, name, prompt }) => ({ start, end, name, detail: prompt }));
    if (sheet.exam) return { findings: firstProblems(sheet.problems), level: null, sheet, sections };

    const attempts = await this.attempts;
    // A worksheet that is opened blank is a new one, whatever had its name before.
    if (!this.opened && sheet.entries.every(({ answer }) => !answer?.text)) attempts.forget();
    this.opened = true;

    const result: Result = {
      problems: [...sheet.problems],
      findings: [],
      essays: [],
      inEssays: [],
      scores: [],
      attempts,
      waiting: false,
    };
    const links: string[] = [];
    const key = await this.openKey(sheet.key, links).catch(asRefusal);
    const keyLine = sheet.key ?? sheet.entries.at(0)?.name ?? { start: 0, end: 0 };
    if (key instanceof Refusal) {
      return {
        findings: [problem('file.key', keyLine, key.message), ...firstProblems(sheet.problems)].sort(bySource),
        level: null,
        sheet,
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

    await this.entries.check(sheet, key, request, result);
    const exercises = sheet.entries.map(({ name }) => key.exercise(name.text));
    const inKey = new Set(exercises.filter((each) => each !== undefined));
    const first = await this.firstMarks.of(attempts, inKey, key, request.signal);
    return {
      findings: [...firstProblems(result.problems), ...result.findings, ...result.inEssays].sort(bySource),
      level: await this.levelOf(key, model instanceof Refusal ? undefined : model, first, result.essays),
      sheet,
      practice: {
        language: key.key.language,
        essays: sheet.entries.filter((_, at) => exercises[at]?.type === 'write').map(({ name }) => name.text),
        mistakes: [...first.mistakes, ...result.inEssays],
        handIn: (name) => attempts.handIn(key.exercise(name)?.name.text ?? name),
        startAgain: () => attempts.forget(),
      },
      scores: result.scores,
      waiting: result.waiting,
      sections,
      links,
      describe: (offset) => this.describe(text, sheet, key, offset),
    };
  }

  private async describe(text: string, { entries }: Worksheet, key: OpenKey, offset: number) {
    const { language } = key.key;
    const entry = entries.find((each) => touches(each, offset));
    if (!entry || !isHebrew(language) || key.exercise(entry.name.text)?.rules.hints === 'where') return undefined;
    if (entry.answer && touches(entry.answer, offset))
      return describeHebrewWord(this.languages, entry.answer, offset, language !== 'he');
    return describeHebrewWord(this.languages, lineAt(text, offset), offset);
  }

  private levelOf(
    key: OpenKey,
    placer: Placer | undefined,
    first: FirstResults,
    essays: ScoredAnswer[],
  ): Promise<Level | null> {
    const { exercises, levels } = key.key;
    const exam = () => {
      const answers = new Map([...first.answers, ...essays].map((answer) => [answer.exercise, answer]));
      return examOf(
        Array.from(
          exercises.values(),
          (exercise) => answers.get(exercise) ?? { exercise, text: '', score: null, marked: [] },
        ),
      );
    };
    return this.placement.level({ language: key.language, levels, placer }, exam, () => key.level(first.answers));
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
}
