import type { Marker } from '../../core/scoring/marker';
import { toSentence, type Sentence } from '../../core/text/words';

/** Moodle's report cuts each item of an ordering response to this many characters. */
const LONGEST_ITEM = 10;
const ANSWERS_TRIED = 24;

interface Item {
  readonly text: string;
  readonly letters: readonly string[];
  readonly cut: boolean;
}

/** Turns `Modular; Environmen; …` into a sentence, with the words that were cut short restored from the key. */
export function restored(response: string, { targets, language }: Marker): string {
  const items = response.split(/;\s/).map((text) => ({
    text,
    letters: toSentence(text, (word) => language.lettersOf(word)).words.map(({ letters }) => letters),
    cut: Array.from(text).length >= LONGEST_ITEM - 1 || /(\.\.\.|…)$/.test(text),
  }));
  if (items.length < 2 || items.some(({ text }) => Array.from(text).length > LONGEST_ITEM + '...'.length))
    return response;
  const readings = targets.slice(0, ANSWERS_TRIED).map((target) => restoreFrom(target, items));
  const found = readings.map((texts) => texts.filter(Boolean).length);
  return readings[found.indexOf(Math.max(...found))].map((text, at) => text ?? items[at].text).join(' ');
}

/** Finds each item among the words of a correct answer. An item that was cut takes the words up to the next item's. */
function restoreFrom({ text, words }: Sentence, items: readonly Item[]): (string | undefined)[] {
  const taken = new Set<number>();
  const starts: (number | undefined)[] = [];
  const fits = ({ letters, cut }: Item, start: number) =>
    letters.length > 0 &&
    letters.every((part, k) => {
      const word = words.at(start + k)?.letters;
      return !taken.has(start + k) && (cut && k === letters.length - 1 ? word?.startsWith(part) : word === part);
    });

  // The longest go first, so that “the” does not take the start of “the kitche”.
  for (const [at, item] of [...items.entries()].sort(
    ([, a], [, b]) => b.letters.length - a.letters.length || Number(a.cut) - Number(b.cut),
  )) {
    const places = [...words.keys()].filter((start) => fits(item, start));
    const start = places.find((place) => place === (starts[at - 1] ?? -1) + 1) ?? places.at(0);
    starts[at] = start;
    if (start !== undefined) item.letters.forEach((_, k) => taken.add(start + k));
  }

  const allFound = items.every((item, at) => starts[at] !== undefined || item.letters.length === 0);
  return items.map((item, at) => {
    const start = starts[at];
    if (start === undefined) return undefined;
    if (!item.cut) return item.text;
    let end = start + item.letters.length;
    while (allFound && end < words.length && !taken.has(end)) end++;
    return text.slice(words[start].start, words.at(end)?.start).trim();
  });
}
