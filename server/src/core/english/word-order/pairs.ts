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
  const [afterStop, starts] = [splitSentences(written), splitSentences(written, text)].map(
    (sentences) => new Set(sentences.map(([first]) => first)),
  );
  return {
    words: written.flatMap((word) => (starts.has(word) && !afterStop.has(word) ? [FULL_STOP, word] : word)),
    starts,
  };
}

const isSame = (a: Word, b: Word): boolean => a.lower === b.lower;

const asOneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
