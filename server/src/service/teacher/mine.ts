import type { EnglishAnalyser } from '../../core/english/analyser';
import { tokenise } from '../../core/english/tokens';
import { comparedWords, kindOf, movedRuns, wordEdits, type PairKind } from '../../core/english/word-order/extraction';
import { isMadeIn, proposeMoves } from '../../core/english/word-order/moves';
import { sentencePairs, type Correction } from '../../core/english/word-order/pairs';
import { literal } from '../../core/exercise/alternatives';
import { UNKNOWN_LANGUAGE } from '../../core/exercise/language-tag';
import { Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { languageOf } from '../../formats/prose/language';

export interface SortedPair extends Correction {
  readonly kind: PairKind;
  /** The names of its word-order mistakes. */
  readonly mistakes: readonly string[];
}

export interface CommonMistake {
  readonly name: string;
  /** The sentences that have it, clearest first: those with no other error, and then the shortest. */
  readonly pairs: readonly SortedPair[];
}

/** An article that seems to have moved is a surplus one and a missing one. */
const ARTICLES = ['a', 'an', 'the'];

const UNNAMED = 'Several words reordered';

/** A scrambled sentence with more words than this is a puzzle rather than an exercise. */
const LONGEST_EXERCISE = 20;
const EXERCISES_A_MISTAKE = 3;

const wordsOf = (text: string): string[] => comparedWords(tokenise(text).map(({ lower }) => lower));

/** English or Hebrew, by the script of the corrections. */
export const languageOfPairs = (pairs: readonly Correction[]): string =>
  languageOf(pairs.map(({ corrected }) => corrected).join(' ')) ?? UNKNOWN_LANGUAGE;

/** Sorts the sentences that were changed. Mistakes get the names of English patterns only if there is an analyser. */
export function sortCorrections(corrections: readonly Correction[], analyser?: EnglishAnalyser): SortedPair[] {
  return corrections
    .flatMap(sentencePairs)
    .filter(({ original, corrected }) => original !== corrected)
    .map((pair) => {
      const kind = kindOf(wordEdits(wordsOf(pair.original), wordsOf(pair.corrected)));
      return { ...pair, kind, mistakes: kind === 'other only' ? [] : [...new Set(nameMistakes(pair, kind, analyser))] };
    });
}

/** A mistake is named by its pattern or, failing that, by the words that were moved. */
function nameMistakes({ original, corrected }: Correction, kind: PairKind, analyser?: EnglishAnalyser): string[] {
  const target = tokenise(corrected);
  const patterns = analyser
    ?.analyse(original)
    .sentences.flatMap(({ tokens }) => proposeMoves(tokens).filter((move) => isMadeIn(target, tokens, move)))
    .map(({ pattern }) => pattern.lesson.title);
  if (patterns?.length) return patterns;
  const runs = movedRuns(wordsOf(original), wordsOf(corrected))
    .filter((run) => !ARTICLES.includes(run))
    .map((run) => `The place of ${quoted(run)}`);
  // In a sentence with other errors, a word may be deleted here and inserted there for unrelated reasons.
  return runs.length === 0 && kind === 'word order only' ? [UNNAMED] : runs;
}

/** The mistakes, commonest first. Those without a name come last, since they have nothing in common. */
export function commonMistakes(pairs: readonly SortedPair[]): CommonMistake[] {
  const clearestFirst = pairs.toSorted(
    (a, b) => Number(a.kind === 'both') - Number(b.kind === 'both') || a.corrected.length - b.corrected.length,
  );
  const byName = new Map<string, SortedPair[]>();
  for (const pair of clearestFirst) {
    for (const name of pair.mistakes) {
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)?.push(pair);
    }
  }
  return Array.from(byName, ([name, group]) => ({ name, pairs: group })).sort(
    (a, b) => Number(a.name === UNNAMED) - Number(b.name === UNNAMED) || b.pairs.length - a.pairs.length,
  );
}

/** An answer key of scrambled exercises. Each has the learner's own sentence as its sample answer. */
export function toKey(mistakes: readonly CommonMistake[], language: string): string {
  const used = new Set<string>();
  const exercises: string[] = [];
  for (const { name, pairs } of mistakes) {
    const enough = exercises.length + EXERCISES_A_MISTAKE;
    for (const { original, corrected } of pairs) {
      if (exercises.length === enough || used.has(corrected) || wordsOf(corrected).length > LONGEST_EXERCISE) continue;
      used.add(corrected);
      const heading = `# order-${exercises.length + 1}`;
      exercises.push(
        [heading, `// ${name}`, 'prompt: Put the words in order.', `= ${literal(corrected)}`, `try: ${original}`].join(
          '\n',
        ),
      );
    }
  }
  if (exercises.length === 0) {
    throw new Refusal(
      `There is nothing to make exercises from: no sentence of up to ${LONGEST_EXERCISE} words has a word-order mistake.`,
    );
  }
  return `${[`title: Common word-order mistakes\nlanguage: ${language}`, ...exercises].join('\n\n')}\n`;
}
