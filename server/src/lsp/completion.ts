import { CompletionItemKind, type CompletionItem, type Position } from 'vscode-languageserver-types';
import { placesOfTiles } from '../core/exercise/tiles';
import { LIMITS } from '../core/limits';
import { toRange } from '../service/diagnostics';
import type { Checked } from './session';

/** The words of the bank that the answer at the cursor has not used yet, in the bank's order. An exam has none. */
export function wordsToComplete({ document, analysis: { sheet } }: Checked, position: Position): CompletionItem[] {
  const offset = document.offsetAt(position);
  const line = document.getText({ start: { line: position.line, character: 0 }, end: position });
  const entry = sheet?.entries.findLast(({ start }) => start <= offset);
  if (sheet?.exam || !entry?.answer || offset < entry.answer.start || /^\s*\/\//.test(line)) return [];

  const begun = /[^\s>]*$/.exec(line.slice(-LIMITS.wordLength))?.[0] ?? '';
  const replaced = { start: offset - begun.length, end: offset };
  const { text, start } = entry.answer;
  const others = `${text.slice(0, Math.max(0, replaced.start - start))} ${text.slice(offset - start)}`;
  const tiles = entry.words.match(/\S+/g) ?? [];
  const places = placesOfTiles(tiles, others);
  return [...new Set(tiles.filter((_, at) => !places[at]))].map((label, at) => ({
    label,
    kind: CompletionItemKind.Text,
    sortText: String(at).padStart(4, '0'),
    textEdit: { range: toRange(replaced, document), newText: label },
  }));
}
