import { isMove, type MistakeKind } from '../alignment/mistakes';
import { overallScore, type Scored } from '../class/grades';
import type { Exercise } from '../exercise/key';
import type { Language } from '../language/language';
import type { Vector } from '../learning/memory';
import { endsSentence, textBefore, toSentence, type Sentence } from '../text/words';
import { byKind, phenomenaOf, type ByKind } from './features/phenomena';
import type { Marked } from './features/tokens';

/** One answer of a learner's. An answer with the teacher's correction is of type `write`. */
export interface Attempt {
  readonly type: Exercise['type'];
  /** The exercise's level, as an index. */
  readonly level?: number;
  readonly text: string;
  /** Absent where there is nothing to mark the answer against. */
  readonly score?: number;
  /** Its marking, or one for each stretch of a corrected answer. */
  readonly marked: readonly Marked[];
}

/** All that one learner handed in. */
export interface Exam {
  /** The learner's score, in which an unanswered exercise counts as 0, and free writing counts only if it has a score. */
  readonly score: number;
  readonly attempts: readonly Attempt[];
}

export interface ScoredAnswer extends Scored, Pick<Attempt, 'text' | 'marked'> {}

/** `answers` has one for every exercise, with no text where the learner gave none. */
export const examOf = (answers: readonly ScoredAnswer[]): Exam => ({
  score: overallScore(answers.filter(({ exercise, score }) => exercise?.type !== 'write' || score !== null)),
  attempts: answers.flatMap(({ exercise, text, score, marked }) =>
    text ? [{ type: exercise?.type ?? 'write', level: exercise?.level, text, score: score ?? undefined, marked }] : [],
  ),
});

/** What placement needs to know of an exam. */
export interface Evidence {
  readonly score: number;
  readonly attempts: readonly Omit<Attempt, 'text' | 'marked'>[];
  readonly phenomena: ByKind<readonly Vector[]>;
  /** For each marked sentence, its exercise's level, its words in the key and the kinds of its mistakes. */
  readonly sentences: readonly {
    readonly level?: number;
    readonly words: number;
    readonly mistakes: readonly MistakeKind[];
  }[];
  /** The words of all answers. */
  readonly words: number;
  /** The words that the learner chose, which those of an `order` exercise are not. */
  readonly ownWords: readonly string[];
  /** How many different ones of them are free of mistakes somewhere. */
  readonly rightWords: number;
  /** The sentences and the commas among the learner's own words. */
  readonly ownSentences: number;
  readonly commas: number;
}

/** The evidence of a learner whose level is known, as an index. */
export interface Placed {
  readonly evidence: Evidence;
  readonly level: number;
}

export function evidenceOf({ score, attempts }: Exam, language: Language, levels: readonly string[]): Evidence {
  const marked = attempts.flatMap(({ marked, level }) => marked.map((sentence) => ({ sentence, level })));
  const phenomena = marked.map(({ sentence, level }) => phenomenaOf(sentence, levels, level));
  const texts = attempts.map(({ text }) => toSentence(text, (word) => language.lettersOf(word)));
  const own = texts.filter((_, at) => attempts[at].type !== 'order');
  const openings = own.flatMap((text) => text.words.filter((_, at) => at === 0 || endsSentence(text, at)));
  return {
    score,
    attempts: attempts.map(({ type, level, score }) => ({ type, level, score })),
    phenomena: byKind((kind) => phenomena.flatMap((found) => found[kind])),
    sentences: marked.map(({ sentence: { marking }, level }) => ({
      level,
      words: marking.target.words.length,
      mistakes: marking.mistakes.map(({ kind }) => kind).filter((kind) => kind !== 'variant'),
    })),
    words: texts.reduce((total, { words }) => total + words.length, 0),
    ownWords: own.flatMap(({ words }) => words.map(({ letters }) => letters)),
    rightWords: new Set(attempts.flatMap((attempt, at) => rightWordsOf(attempt, texts[at]))).size,
    ownSentences: openings.length,
    commas: own.flatMap((text) => text.words.filter((_, at) => textBefore(text, at).includes(','))).length,
  };
}

function rightWordsOf({ type, marked }: Attempt, text: Sentence): string[] {
  if (type === 'order') return [];
  if (marked.length === 0) return text.words.map(({ letters }) => letters);
  return marked.flatMap(({ marking: { answer, mistakes } }) => {
    const faulty = new Set(mistakes.flatMap((mistake) => (isMove(mistake) ? [] : mistake.written)));
    return answer.words.filter((_, at) => !faulty.has(at)).map(({ letters }) => letters);
  });
}
