import { LIMITS } from '../limits';
import { Refusal } from '../refusal';

/** A correct answer as the teacher writes it: text, and groups of alternatives. */
export type Pattern = readonly (string | Group)[];

interface Group {
  /** Groups with one label take the same choice. */
  readonly label?: string;
  readonly options: readonly Pattern[];
}

/** A label starts with a letter, so that `[10:30/11:00]` is two times of day. */
const TOKEN = /\\[\\[\]/:]|\[(?:\p{L}[\p{L}\p{N}_-]{0,30}:)?|[\]/]|[^\\[\]/]+|\\/gu;

/** Makes plain text safe to stand in a `=` line. */
export const literal = (text: string): string => text.replace(/[\\[\]/]/g, '\\$&');

/** Reads `[a/b]`, `[a/]` and `[g:a/b]`. Outside brackets a slash is only a slash. */
export function parsePattern(text: string): Pattern {
  const root: (string | Group)[] = [];
  const open: { label?: string; options: (string | Group)[][] }[] = [];
  const sizes = new Map<string, number>();
  for (const [token] of text.matchAll(TOKEN)) {
    const group = open.at(-1);
    const parts = group?.options.at(-1) ?? root;
    if (token.startsWith('[')) {
      const opened = { label: token.slice(1, -1).toLowerCase() || undefined, options: [[]] };
      parts.push(opened);
      if (open.push(opened) > LIMITS.nesting)
        throw new Refusal(`Brackets may be nested ${LIMITS.nesting} deep at most.`);
    } else if (token === ']') {
      if (!group) throw new Refusal('This “]” closes nothing. Write “\\]” for a bracket that is part of the answer.');
      checkSize(group, sizes);
      open.pop();
    } else if (token === '/' && group) group.options.push([]);
    else parts.push(token.length === 2 && token.startsWith('\\') ? token[1] : token);
  }
  if (open.length > 0) throw new Refusal('A “[” is not closed. Write “\\[” for a bracket that is part of the answer.');
  return root;
}

function checkSize({ label, options }: Group, sizes: Map<string, number>): void {
  if (label === undefined) return;
  if ((sizes.get(label) ?? options.length) !== options.length) {
    throw new Refusal(`The groups labelled “${label}” choose together, so each needs the same number of alternatives.`);
  }
  sizes.set(label, options.length);
}

/** How many sentences a pattern spells out, at most. It is counted without spelling them out. */
export function countSentences(pattern: Pattern): number {
  const labels = new Map<string, number>();
  const count = (parts: Pattern): number =>
    parts.reduce((product: number, part) => {
      if (typeof part === 'string') return product;
      const counts = part.options.map(count);
      if (part.label === undefined) return product * counts.reduce((total, each) => total + each);
      labels.set(part.label, counts.length);
      return product * Math.max(...counts);
    }, 1);
  const unlabelled = count(pattern);
  return [...labels.values()].reduce((product, size) => product * size, unlabelled);
}

interface Draft {
  readonly text: string;
  readonly choices: ReadonlyMap<string, number>;
}

/** Every sentence of a pattern, first alternatives first. Count them before you ask. */
export function spellOut(pattern: Pattern): string[] {
  const drafts = extend({ text: '', choices: new Map() }, pattern);
  // An optional word leaves its spaces behind.
  return drafts.map(({ text }) =>
    drafts.length > 1
      ? text
          .replace(/ +/g, ' ')
          .replace(/ (?=[,.](?!\d))/g, '')
          .trim()
      : text,
  );
}

function extend(start: Draft, pattern: Pattern): Draft[] {
  let drafts = [start];
  for (const part of pattern) {
    drafts = drafts.flatMap(({ text, choices }) => {
      if (typeof part === 'string') return { text: text + part, choices };
      const { label, options } = part;
      if (label === undefined) return options.flatMap((option) => extend({ text, choices }, option));
      const chosen = choices.get(label);
      if (chosen !== undefined) return extend({ text, choices }, options[chosen]);
      return options.flatMap((option, choice) =>
        extend({ text, choices: new Map(choices).set(label, choice) }, option),
      );
    });
  }
  return drafts;
}
