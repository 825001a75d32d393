import { basesOf } from '../../english/families';
import { isCapitalised, type Word } from '../../english/tokens';
import { lookUp, type WordTable } from '../../english/word-table';
import { hashText } from '../../learning/hash';

const INFLECTED = /(?:s|ed|ing)$/;

/** The CEFR level of a word, from 0 for A1. `table` holds each headword's level plus 1. */
function listedLevel(table: WordTable, word: string): number | undefined {
  const own = lookUp(table, hashText(word));
  // “Used” is most often a form of “use”, but “hardly” is no form of “hard”.
  if (own > 0 && !INFLECTED.test(word)) return own - 1;
  const levels = basesOf(word).flatMap((base) => lookUp(table, hashText(base)) || []);
  return levels.length > 0 ? Math.min(...levels) - 1 : undefined;
}

/** The level of each different word that the lists have. A word with a capital may be a name, and counts only at A1. */
export function wordLevels(words: readonly Word[], table: WordTable): number[] {
  const levels = new Map<string, number>();
  for (const word of words) {
    const level = listedLevel(table, word.lower);
    if (level !== undefined && (level === 0 || !isCapitalised(word))) levels.set(word.lower, level);
  }
  return [...levels.values()];
}
