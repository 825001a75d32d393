import { diffArrays } from 'diff';
import { Refusal } from '../../refusal';
import { splitSentences } from '../sentences';
import { tokenise, type Word } from '../tokens';

/** A learner's text and its corrected form. */
export interface Correction {
  readonly original: string;
  readonly corrected: string;
}

/** Comparing two texts takes time by the square of their differences. An essay has a few hundred. */
export const MAX_DIFFERENCES = 4000;

/** Editors and mail programs wrap text at a width between these. */
const WRAPPED = { narrowest: 40, widest: 132 };

const LINE_BREAK = /\r\n?|\n/;
const SMALL_LETTER = /^\p{Ll}/u;
const [FULL_STOP] = tokenise('.');

/** Cuts a correction into sentence pairs, wherever both texts end a sentence at the same place. */
export function sentencePairs({ original, corrected }: Correction): Correction[] {
  const [{ words: before, starts: beforeStarts }, { words: after, starts: afterStarts }] = [original, corrected].map(
    withStops,
  );
  const changes = diffArrays(before, after, { comparator: isSame, maxEditLength: MAX_DIFFERENCES });
  if (!changes)
    throw new Refusal(
      `An answer and its correction differ in more than ${MAX_DIFFERENCES} words. Split them into shorter texts.`,
    );

  const cuts = [{ before: 0, after: 0 }];
  let [i, j] = [0, 0];
  for (const { added, removed, count } of changes) {
    for (let step = 0; step < count; step++) {
      if (!added) i++;
      if (!removed) j++;
      if (!added && !removed && beforeStarts.has(before[i]) && afterStarts.has(after[j])) {
        cuts.push({ before: before[i].start, after: after[j].start });
      }
    }
  }
  return cuts.map((cut, index) => ({
    original: asOneLine(original.slice(cut.before, cuts.at(index + 1)?.before)),
    corrected: asOneLine(corrected.slice(cut.after, cuts.at(index + 1)?.after)),
  }));
}

/** A text's words, with a full stop wherever a line ends a sentence without one, and the words that start sentences. */
function withStops(text: string): { words: Word[]; starts: Set<Word> } {
  const written = tokenise(text);
  const afterStop = new Set(splitSentences(written).map(([first]) => first));
  const afterBreak = lineStarts(text, written);
  return {
    words: written.flatMap((word) => (afterBreak.has(word) && !afterStop.has(word) ? [FULL_STOP, word] : word)),
    starts: new Set([...afterStop, ...afterBreak]),
  };
}

/** The words that start a sentence by starting a line, as after a title. Lines that are only wrapped start none. */
function lineStarts(text: string, words: readonly Word[]): Set<Word> {
  const lines = text.split(LINE_BREAK).map((line) => line.trimEnd());
  const width = lines.reduce((widest, { length }) => Math.max(widest, length), 0);
  const hasStops = /[.!?]/.test(text);
  const mayBeWrapped = hasStops && width >= WRAPPED.narrowest && width <= WRAPPED.widest;
  const marksSentences = hasStops || !SMALL_LETTER.test(text);

  const starts = new Set<Word>();
  let line = 0;
  for (const [i, word] of words.entries()) {
    const breaks = text.slice(i > 0 ? words[i - 1].end : 0, word.start).split(LINE_BREAK).length - 1;
    const previous = lines[line];
    line += breaks;
    if (i === 0 || breaks === 0) continue;
    const [opening] = lines[line].trimStart().split(' ', 1);
    const isFull = mayBeWrapped && `${previous} ${opening}`.length > width;
    const goesOn = isFull || previous.endsWith(',') || (marksSentences && SMALL_LETTER.test(word.text));
    if (breaks > 1 || !goesOn) starts.add(word);
  }
  return starts;
}

const isSame = (a: Word, b: Word): boolean => a.lower === b.lower;

const asOneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
