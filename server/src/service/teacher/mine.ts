import type { EnglishAnalyser } from '../../core/english/analyser';
import { isEnglish } from '../../core/english/scope';
import { isCapitalised, tokenise, type Word } from '../../core/english/tokens';
import {
  comparedWords,
  kindOf,
  movedRuns,
  wordEdits,
  type MovedRun,
  type PairKind,
} from '../../core/english/word-order/extraction';
import { isMadeIn, proposeMoves } from '../../core/english/word-order/moves';
import { sentencePairs, type Correction } from '../../core/english/word-order/pairs';
import { UNKNOWN_LANGUAGE } from '../../core/exercise/language-tag';
import { asRefusal, attempt, Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { nameKey, uncapitalised } from '../../core/text/words';
import { readCorrections } from '../../formats/corpora/corrections';
import { languageOf } from '../../formats/prose/language';
import type { Messages } from '../../formats/responses/submission';
import type { Input } from '../class/read';
import type { Service } from '../service';

export interface SortedPair extends Correction {
  readonly kind: PairKind;
  /** `en`, `he` or, for any other, `und`. */
  readonly language: string;
  /** The names of its word-order mistakes. */
  readonly mistakes: readonly string[];
}

export interface CommonMistake {
  readonly name: string;
  /** The sentences that have it, clearest first: those with no other error, then those written in full, then the shortest. */
  readonly pairs: readonly SortedPair[];
}

/** An article that seems to have moved is a surplus one and a missing one. */
const ARTICLES = ['a', 'an', 'the'];

const UNNAMED = 'Several words reordered';

/** A file's language is told from this many of its sentences. */
const SAMPLE = 200;

const WRITTEN_IN_FULL = /^\P{Ll}.*\p{Sentence_Terminal}\p{P}?$/u;

/** Sorts the corrected sentences of all inputs. What cannot be read is named among the failures, and the rest goes on. */
export async function mineClass(
  service: Service,
  inputs: readonly Input[],
  messages: Messages,
  encoding?: string,
): Promise<SortedPair[]> {
  const found: SortedPair[][] = [];
  for (const input of inputs) {
    const pairs = await readPairs(input, messages, encoding).catch(asRefusal);
    if (pairs instanceof Refusal) {
      messages.failures.push(`${input.name}: ${pairs.message}`);
      continue;
    }
    const latin = pairs.filter(({ corrected }) => languageOf(corrected) === 'en');
    const analyser = latin.length > 0 ? await service.languages.englishAnalyser() : undefined;
    const english = analyser && isMostlyEnglish(latin, analyser) ? analyser : undefined;
    found.push(pairs.map((pair) => sortPair(pair, english)));
  }
  return found.flat();
}

/** The sentences of one file that were changed. */
async function readPairs({ name, bytes }: Input, messages: Messages, encoding?: string): Promise<Correction[]> {
  const failures = messages.failures.length;
  const corrections = await readCorrections(name, bytes(), messages, encoding);
  const changed = corrections.flatMap((correction) => {
    const pairs = attempt(() => sentencePairs(correction));
    if (!(pairs instanceof Refusal)) return pairs.filter(({ original, corrected }) => original !== corrected);
    messages.failures.push(`${correction.source}: ${pairs.message}`);
    return [];
  });
  if (changed.length === 0 && messages.failures.length === failures) {
    const cause =
      corrections.length === 0 ? 'has no answer with a correction' : 'has no sentence that differs from its correction';
    messages.notes.push(`${name}: this file ${cause}.`);
  }
  return changed;
}

/** One short sentence tells too little, so a file's sentences in Latin letters are taken to be in one language. */
function isMostlyEnglish(pairs: readonly Correction[], analyser: EnglishAnalyser): boolean {
  const sentences = pairs.slice(0, SAMPLE).flatMap(({ corrected }) => analyser.analyse(corrected).sentences);
  return sentences.filter((sentence) => isEnglish(sentence, analyser)).length > sentences.length / 2;
}

const wordsOf = (text: string): string[] => comparedWords(tokenise(text).map(({ lower }) => lower));

/** A sentence in Latin letters counts as English, and has its mistakes named by pattern, only if there is an analyser. */
export function sortPair(pair: Correction, analyser?: EnglishAnalyser): SortedPair {
  const script = languageOf(pair.corrected);
  const english = script === 'en' ? analyser : undefined;
  const kind = kindOf(wordEdits(wordsOf(pair.original), wordsOf(pair.corrected)));
  return {
    ...pair,
    language: english ? 'en' : script === 'he' ? 'he' : UNKNOWN_LANGUAGE,
    kind,
    mistakes: kind === 'other only' ? [] : [...new Set(nameMistakes(pair, kind, english))],
  };
}

/** A mistake is named by its pattern or, failing that, by the words that were moved. */
function nameMistakes({ original, corrected }: Correction, kind: PairKind, analyser?: EnglishAnalyser): string[] {
  const target = tokenise(corrected);
  const patterns = analyser
    ?.analyse(original)
    .sentences.flatMap(({ tokens }) => proposeMoves(tokens).filter((move) => isMadeIn(target, tokens, move)))
    .map(({ pattern }) => pattern.lesson.title);
  if (patterns?.length) return patterns;
  const runs = movedRuns(tokenise(original), target)
    .map((run) => asWritten(run, corrected, target))
    .filter((run) => !ARTICLES.includes(run.toLowerCase()))
    .map((run) => `The place of ${quoted(run)}`);
  // In a sentence with other errors, a word may be deleted here and inserted there for unrelated reasons.
  return runs.length === 0 && kind === 'word order only' ? [UNNAMED] : runs;
}

/** Moved words as the correction has them, less a capital that they have only for starting it. */
function asWritten({ from, to }: MovedRun, corrected: string, words: readonly Word[]): string {
  const text = corrected.slice(to[0].start, to[to.length - 1].end);
  const isFirst = to[0] === words.find(({ kind }) => kind !== 'punctuation');
  return isFirst && to[0].text !== 'I' && !isCapitalised(from[0]) ? uncapitalised(text) : text;
}

/** The mistakes, commonest first. Those without a name come last, since they have nothing in common. */
export function commonMistakes(pairs: readonly SortedPair[]): CommonMistake[] {
  const faults = ({ kind, corrected }: SortedPair) =>
    2 * Number(kind === 'both') + Number(!WRITTEN_IN_FULL.test(corrected));
  const clearestFirst = pairs.toSorted((a, b) => faults(a) - faults(b) || a.corrected.length - b.corrected.length);
  const byName = new Map<string, { name: string; pairs: SortedPair[] }>();
  for (const pair of clearestFirst) {
    for (const name of pair.mistakes) {
      const mistake = byName.get(nameKey(name)) ?? { name, pairs: [] };
      byName.set(nameKey(name), mistake);
      if (mistake.pairs.at(-1) !== pair) mistake.pairs.push(pair);
    }
  }
  return [...byName.values()].sort(
    (a, b) => Number(a.name === UNNAMED) - Number(b.name === UNNAMED) || b.pairs.length - a.pairs.length,
  );
}
