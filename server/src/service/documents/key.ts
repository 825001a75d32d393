import type { Exercise } from '../../core/exercise/key';
import { firstProblems, problem, type Text } from '../../core/exercise/lines';
import { reviewAnswers, reviewNotes } from '../../core/exercise/review';
import { movedFinding, type Finding } from '../../core/feedback/finding';
import { asRefusal, Refusal } from '../../core/refusal';
import { bySource, moved } from '../../core/text/span';
import type { Keys, OpenKey, Prepared } from '../keys';
import type { Languages } from '../languages';
import type { Placement } from '../placement';
import { Turns } from '../turns';
import type { Analysis, CheckRequest, OpenDocument, Score } from './analysis';
import { feedbackOn, scoreOf } from './answers';
import { describeHebrewWord, lineAt } from './hebrew-words';
import { describeKeyWord, suggestions } from './key-help';

/** What there is to say of one exercise, with spans counted from its start. */
interface Review {
  readonly source: string;
  readonly problems: readonly Finding[];
  readonly previews: readonly Finding[];
  readonly scores: readonly Score[];
}

/** A teacher's key: its own mistakes, and what each `try:` line would earn. */
export class KeyDocument implements OpenDocument {
  private readonly reviews = new WeakMap<Prepared, Review>();

  constructor(
    private readonly uri: string,
    private readonly keys: Keys,
    private readonly languages: Languages,
    private readonly placement: Placement,
  ) {}

  async check(text: string, { signal }: CheckRequest): Promise<Analysis> {
    const open = await this.keys.open(this.uri, text);
    const { key, language } = open;
    const exercises = [...key.exercises.values()];
    const reviews: (Review & { at: number })[] = [];
    const turns = new Turns(signal);
    for (const exercise of exercises) {
      if (turns.isUp) await turns.next();
      reviews.push({ at: exercise.start, ...this.review(exercise, open) });
    }
    const placed = (part: 'problems' | 'previews') =>
      reviews.flatMap((review) => review[part].map((finding) => movedFinding(finding, review.at)));
    const links: string[] = [];
    const model = await this.placement.modelOf(open, links).catch(asRefusal);
    const ofModel = model instanceof Refusal && key.model ? [problem('file.model', key.model, model.message)] : [];
    const problems = [...key.problems, ...ofModel, ...reviewNotes(key.notes, language), ...placed('problems')].sort(
      bySource,
    );
    return {
      findings: [...firstProblems(problems), ...placed('previews')].sort(bySource),
      level: null,
      links,
      scores: reviews.flatMap(({ at, scores }) => scores.map((score) => moved(score, at))),
      sections: exercises.map(({ start, end, name, type, level }) => ({
        start,
        end,
        name,
        detail: level === undefined ? type : `${type}, ${key.levels[level]}`,
      })),
      describe: async (offset) =>
        describeKeyWord(open, offset) ?? (await describeHebrewWord(this.languages, lineAt(text, offset), offset)),
      suggest: (offset) => Promise.resolve(suggestions(open, offset)),
    };
  }

  private review(exercise: Exercise, open: OpenKey): Review {
    const source = open.key.source.slice(exercise.start, exercise.end);
    const prepared = open.prepared(exercise);
    const known = this.reviews.get(prepared);
    if (known?.source === source) return known;

    const { problems, previews, scores } = reviewExercise(exercise, prepared);
    const relative = (findings: Finding[]) => findings.map((finding) => movedFinding(finding, -exercise.start));
    const review = {
      source,
      problems: relative(problems),
      previews: relative(previews),
      scores: scores.map((score) => moved(score, -exercise.start)),
    };
    this.reviews.set(prepared, review);
    return review;
  }
}

function reviewExercise(exercise: Exercise, { marker }: Prepared) {
  const [problems, previews, scores]: [Finding[], Finding[], Score[]] = [[], [], []];
  const tooLong = (span: Text, { message }: Refusal) => problems.push(problem('file.limit', span, message));
  if (exercise.type === 'write' || exercise.fault) return { problems, previews, scores };
  if (marker instanceof Refusal) tooLong(exercise.name, marker);
  else {
    problems.push(...reviewAnswers(exercise, marker), ...reviewNotes(exercise.notes, marker.language, marker.targets));
    for (const sample of exercise.tries) {
      const feedback = feedbackOn(sample.text, marker);
      if (feedback instanceof Refusal) tooLong(sample, feedback);
      else {
        // A sample is meant to have mistakes, so they are no fault of the key's.
        previews.push(
          ...feedback.findings.map((finding) => movedFinding({ ...finding, severity: 'information' }, sample.start)),
        );
        scores.push(scoreOf(sample, exercise, feedback));
      }
    }
  }
  return { problems, previews, scores };
}
