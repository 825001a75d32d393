import type { Hebrew } from '../core/hebrew/hebrew';
import { demandModestText } from '../core/limits';
import { Refusal } from '../core/refusal';
import { writeHebrewConllu } from '../formats/corpora/hebrew-conllu';

/** Analyses a text that has one sentence a line, and gives CoNLL-U. */
export function annotate(hebrew: Hebrew, text: string): string {
  demandModestText(text);
  if (!/[א-ת]/.test(text)) throw new Refusal('This file has no Hebrew letters in it.');
  return text
    .split(/[\r\n\u2028\u2029]/)
    .map((line) =>
      line
        .replace(/\p{Cf}/gu, '')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter(Boolean)
    .map((line, i) => writeHebrewConllu(i + 1, line, hebrew.analyseText(line)))
    .join('');
}
