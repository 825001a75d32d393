import { align, type Alignment } from '../alignment/align';
import { assign } from '../alignment/assignment';
import { totalDeduction, type Mistake } from '../alignment/mistakes';
import { NONE, type Sides } from '../alignment/pairing';
import { shortlist } from '../alignment/shortlist';
import { spacedLike } from '../alignment/spacing';
import { caseMistakes, punctuationMistakes } from '../alignment/strictness';
import { Vocabulary } from '../alignment/vocabulary';
import { lazy } from '../caching';
import { DEFAULT_RULES, type Rules } from '../exercise/rules';
import type { Language } from '../language/language';
import { LIMITS } from '../limits';
import { Refusal } from '../refusal';
import { counted } from '../text/phrases';
import { toSentence, type Sentence } from '../text/words';
import { moodleScore } from './gradings';

/** An answer beside the correct answer that suits it best: the one analysis behind feedback, previews and grades. */
export interface Marking extends Alignment {
  readonly answer: Sentence;
  readonly target: Sentence;
  /** The target's place among the correct answers, from 0. */
  readonly rank: number;
  readonly deduction: number;
  /** From 0 to 1. */
  readonly score: number;
}

interface Candidate extends Marking {
  /** The paper's cost of the whole alignment. */
  readonly cost: () => number;
}

const NEGLIGIBLE = 1e-9;

/** Marks answers to one exercise. */
export class Marker {
  readonly vocabulary: Vocabulary;
  /** The correct answers, best first. */
  readonly targets: readonly Sentence[];

  /** `notes` are the teacher's `word:` lines. Throws a {@link Refusal} if an answer is past a limit. */
  constructor(
    correct: readonly string[],
    readonly language: Language,
    readonly rules: Readonly<Rules> = DEFAULT_RULES,
    notes: readonly string[] = [],
  ) {
    this.vocabulary = new Vocabulary(language, notes);
    this.targets = correct.map((text) => this.read(text)).filter(({ words }) => words.length > 0);
  }

  /** Cuts an answer into words, or throws a {@link Refusal} if it is past a limit. */
  read(text: string): Sentence {
    const tooLong = (limit: string) => new Refusal(`This is too long to mark: the limit is ${limit}.`);
    if (text.length > LIMITS.answerLength) throw tooLong(counted(LIMITS.answerLength, 'character'));
    const sentence = toSentence(text, (word) => this.language.lettersOf(word));
    if (sentence.words.length > LIMITS.answerWords) throw tooLong(counted(LIMITS.answerWords, 'word'));
    if (sentence.words.some(({ letters }) => letters.length > LIMITS.wordLength))
      throw tooLong(`${counted(LIMITS.wordLength, 'letter')} in a word`);
    return sentence;
  }

  /** An `unfinished` answer is not blamed for its last word, or for the words still to come. */
  mark(text: string, unfinished = false): Marking {
    const answer = this.read(text);
    let best: Candidate | undefined;
    for (const rank of shortlist(answer, this.targets, this.vocabulary, unfinished)) {
      const candidate = this.compare(answer, rank, unfinished);
      if (!best || isBetter(candidate, best)) best = candidate;
      if (best.mistakes.length === 0 && best.deduction === 0) break;
    }
    if (!best) throw new Refusal('This exercise has no correct answer with a word in it.');
    return best;
  }

  private compare(written: Sentence, rank: number, unfinished: boolean): Candidate {
    const whole = this.targets[rank];
    const [answer, target] = [spacedLike(written, whole), spacedLike(whole, written)];
    const sides = this.vocabulary.sides(answer, target);
    const alignment = align(sides);
    const { partners } = alignment;
    const { strict, penalties, grading } = this.rules;

    let mistakes = alignment.mistakes;
    if (strict.includes('case') && this.language.hasCapitals)
      mistakes = [...mistakes, ...caseMistakes(answer, target, alignment)];
    if (strict.includes('punctuation')) mistakes = [...mistakes, ...punctuationMistakes(answer, target, alignment)];
    if (unfinished) mistakes = settled(mistakes, partners);

    const deduction = totalDeduction(mistakes, penalties);
    const byDeduction = grading === 'deductions' || unfinished;
    const score = byDeduction
      ? Math.max(0, 1 - deduction / (unfinished ? partners.length : whole.words.length))
      : moodleScore(grading, placesOf(partners, mistakes), target.words.length);
    // A word that was passed over tells which answer the learner is writing, but it may still come.
    if (unfinished) mistakes = mistakes.filter(({ kind }) => kind !== 'missing');
    return { answer, target, rank, partners, mistakes, deduction, score, cost: lazy(() => paperCost(sides)) };
  }
}

/** The mistakes that lie wholly before the last word. */
function settled(mistakes: readonly Mistake[], partners: readonly number[]): Mistake[] {
  const last = partners.length - 1;
  const reached = Math.max(NONE, ...partners.slice(0, last));
  return mistakes.filter(({ kind, written, expected }) =>
    kind === 'missing' ? expected[0] < reached : written.every((i) => i < last),
  );
}

/** Moodle grades order alone, so there a wrong word is no word of the key, while a misspelled one is. */
function placesOf(partners: readonly number[], mistakes: readonly Mistake[]): number[] {
  const wrong = new Set(mistakes.flatMap(({ kind, written }) => (kind === 'wrong' ? written : [])));
  return partners.map((j, i) => (wrong.has(i) ? NONE : j));
}

const paperCost = (sides: Sides) =>
  assign([...sides.written.keys()], [...sides.expected.keys()], (i, j) => sides.cost(i, j)).cost;

/** Fewest marks lost, and then the paper's cost. Where all is equal the earlier answer stays. */
function isBetter(candidate: Candidate, best: Candidate): boolean {
  const margins = [
    () => candidate.score - best.score,
    () => best.deduction - candidate.deduction,
    () => Number(candidate.mistakes.length === 0) - Number(best.mistakes.length === 0),
    () => best.cost() - candidate.cost(),
  ];
  for (const margin of margins) {
    const lead = margin();
    if (Math.abs(lead) > NEGLIGIBLE) return lead > 0;
  }
  return false;
}
