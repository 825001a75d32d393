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

/** Cuts a correction into sentence pairs, wherever both texts end a sentence at the same place. */
export function sentencePairs({ original, corrected }: Correction): Correction[] {
  const [before, after] = [original, corrected].map(tokenise);
  const [beforeStarts, afterStarts] = [before, after].map(
    (words) => new Set(splitSentences(words).map(([first]) => first)),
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

const isSame = (a: Word, b: Word): boolean => a.lower === b.lower;

const asOneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
