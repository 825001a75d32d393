import { Refusal } from '../../core/refusal';

/** Replaces the tokens from `start` up to `end` with `correction`. */
export interface M2Edit {
  readonly start: number;
  readonly end: number;
  /** The corpus's own name for the kind of error. `UNK` marks an error that has no correction. */
  readonly type: string;
  readonly correction: readonly string[];
}

export interface M2Sentence {
  readonly tokens: readonly string[];
  /** The edits of each annotator who saw the sentence, by annotator number. A correct sentence has an empty list. */
  readonly annotations: ReadonlyMap<number, readonly M2Edit[]>;
}

const EDIT_LINE = /^A\s+(-?\d+)\s+(-?\d+)\s*\|\|\|(.*?)\|\|\|(.*)$/;
const NOTHING = '-NONE-';

const splitTokens = (text: string): string[] => text.split(/[ \t]+/).filter(Boolean);

/** Reads M2, the format of the CoNLL-2014 and BEA-2019 shared tasks. A refusal names the line at fault. */
export function parseM2(source: string): M2Sentence[] {
  const sentences: { tokens: string[]; annotations: Map<number, M2Edit[]> }[] = [];
  for (const [index, written] of source.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    const refuse = (problem: string) => new Refusal(`Line ${index + 1} is not valid M2: ${problem}.`);
    if (line === '') continue;
    if (/^S(\s|$)/.test(line)) {
      sentences.push({ tokens: splitTokens(line.slice(2)), annotations: new Map() });
      continue;
    }
    if (!/^A\s/.test(line)) throw refuse('a line starts with “S ” for a sentence or “A ” for an edit');
    const sentence = sentences.at(-1);
    if (!sentence) throw refuse('this edit comes before any sentence');
    const parsed = parseEdit(line);
    if (!parsed) throw refuse('an edit reads “A start end|||type|||correction|||required|||comment|||annotator”');

    const { annotator, edit } = parsed;
    const edits = sentence.annotations.get(annotator) ?? [];
    sentence.annotations.set(annotator, edits);
    if (edit.type === 'noop') continue;
    if (edit.start < 0 || edit.end < edit.start || edit.end > sentence.tokens.length) {
      throw refuse(`tokens ${edit.start} to ${edit.end} do not lie in a sentence of ${sentence.tokens.length} tokens`);
    }
    edits.push(edit);
  }
  for (const { annotations } of sentences) if (annotations.size === 0) annotations.set(0, []);
  return sentences;
}

function parseEdit(line: string): { annotator: number; edit: M2Edit } | undefined {
  const match = EDIT_LINE.exec(line);
  if (!match) return undefined;
  const [, start, end, type, rest] = match;
  const fields = rest.split('|||');
  const annotator = fields.at(-1)?.trim() ?? '';
  if (fields.length < 4 || !/^\d+$/.test(annotator)) return undefined;
  const [preferred] = fields[0].split('||');
  const correction = preferred.trim() === NOTHING ? [] : splitTokens(preferred);
  return { annotator: Number(annotator), edit: { start: Number(start), end: Number(end), type, correction } };
}

/** The sentence as an annotator corrected it. An edit that has no correction, or overlaps an earlier one, is left out. */
export function correctedTokens(tokens: readonly string[], edits: readonly M2Edit[]): string[] {
  const pieces: (readonly string[])[] = [];
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.type === 'UNK' || edit.start < done) continue;
    pieces.push(tokens.slice(done, edit.start), edit.correction);
    done = edit.end;
  }
  return [...pieces, tokens.slice(done)].flat();
}
