import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Article } from '../../src/core/english/articles/slots';
import { tokenise } from '../../src/core/english/tokens';
import { movedFinding, type Finding } from '../../src/core/feedback/finding';
import { fScore, mean } from '../../src/core/learning/metrics';
import { Refusal } from '../../src/core/refusal';
import type { Paragraph } from '../../src/core/text/prose';
import { applyEdits, type Edit } from '../../src/core/text/span';
import { parseM2, type M2Edit, type M2Sentence } from '../../src/formats/corpora/m2';
import { detokenise, tokenAt, type Detokenised } from '../../src/formats/corpora/detokenise';
import { ProseReader } from '../../src/formats/prose/reader';
import { readData } from '../files';

/** The least change that an edit makes, in lower case: the tokens from `start` up to `end` go from `from` to `to`. */
export interface Change {
  readonly start: number;
  readonly end: number;
  readonly from: readonly string[];
  readonly to: readonly string[];
}

/** Says which of the annotators' changes a check is meant to find, and when it has found one. */
export interface ErrorKind {
  includes(change: Change): boolean;
  isHit(proposed: Change, annotated: Change): boolean;
}

/** Precision, recall and F0.5 are averaged over annotators, from 0 to 1. */
export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f05: number;
  readonly alarms: number;
  readonly errors: number;
  readonly words: number;
  /** Alarms that no annotator agrees with, in 1,000 words. */
  readonly falseAlarmRate: number;
}

/** The files of one type, gzipped or not, whose paths match, in `folder` and the folders in it. */
export function findFiles(folder: string, type: 'm2' | 'json', paths: RegExp): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.replace(/\.gz$/, '').endsWith(`.${type}`) && paths.test(file),
  );
  if (files.length === 0) throw new Refusal(`${folder} has no .${type} file that matches ${String(paths)}.`);
  return files.sort().map((file) => join(folder, file));
}

export const readM2Files = (folder: string, paths: RegExp): M2Sentence[] =>
  findFiles(folder, 'm2', paths).flatMap((file) => parseM2(readData(file)));

export const countWords = (tokens: readonly string[]): number =>
  tokens.filter((token) => /^[\p{L}\p{N}]/u.test(token) && !/^n['’]t$/.test(token)).length;

export function leastChange(before: readonly string[], after: readonly string[]): Change {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let kept = 0;
  while (start + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  const end = before.length - kept;
  return { start, end, from: before.slice(start, end), to: after.slice(start, after.length - kept) };
}

const inLowerCase = (tokens: readonly string[]): string[] => tokens.map((token) => token.toLowerCase());

export function annotatedChange(tokens: readonly string[], edit: M2Edit): Change {
  const change = leastChange(inLowerCase(tokens.slice(edit.start, edit.end)), inLowerCase(edit.correction));
  return { ...change, start: edit.start + change.start, end: edit.start + change.end };
}

/** What a fix does to a detokenised sentence, by the places of the M2 file's tokens. */
export function proposedChange(written: Detokenised, edits: readonly Edit[]): Change {
  const { text, spans } = written;
  const words = tokenise(text);
  const fixed = tokenise(applyEdits(text, edits));
  const change = leastChange(...([words, fixed].map((side) => side.map((word) => word.lower)) as [string[], string[]]));
  const start = tokenAt(written, words.at(change.start)?.start ?? text.length);
  const end = change.from.length === 0 ? start : spans.filter((span) => span.start < words[change.end - 1].end).length;
  return { ...change, start, end };
}

/** Each annotator's changes of one kind. */
export const errorsIn = ({ tokens, annotations }: M2Sentence, kind: ErrorKind): [annotator: number, Change[]][] =>
  Array.from(annotations, ([annotator, edits]) => [
    annotator,
    edits.map((edit) => annotatedChange(tokens, edit)).filter((change) => kind.includes(change)),
  ]);

/** Checks a text as the editor does a plain-text file, with its quotations and links masked. */
export function asFreeText<Found extends Finding>(check: (paragraph: Paragraph) => Found[]): (text: string) => Found[] {
  const reader = new ProseReader('plaintext');
  return (text) =>
    reader
      .read(text)
      .paragraphs.flatMap((paragraph) =>
        check(paragraph).map((found) => ({ ...found, ...movedFinding(found, paragraph.start) })),
      )
      .filter(({ fixes }) => fixes.length > 0);
}

/** Checks each sentence as free text, and compares each finding's preferred fix, applied alone, with the annotators'. */
export function score(
  sentences: readonly M2Sentence[],
  check: (text: string) => readonly Finding[],
  kind: ErrorKind,
): Score {
  const tallies = new Map<number, { hits: number; alarms: number; found: number; errors: number }>();
  const total = { alarms: 0, falseAlarms: 0, words: 0 };
  for (const sentence of sentences) {
    const written = detokenise(sentence.tokens);
    const proposals = check(written.text).map((finding) => proposedChange(written, finding.fixes[0].edits));
    const unconfirmed = new Set(proposals);
    for (const [annotator, errors] of errorsIn(sentence, kind)) {
      const hits = proposals.filter((proposal) => errors.some((error) => kind.isHit(proposal, error)));
      for (const hit of hits) unconfirmed.delete(hit);
      const tally = tallies.get(annotator) ?? { hits: 0, alarms: 0, found: 0, errors: 0 };
      tallies.set(annotator, tally);
      tally.hits += hits.length;
      tally.alarms += proposals.length;
      tally.found += errors.filter((error) => hits.some((hit) => kind.isHit(hit, error))).length;
      tally.errors += errors.length;
    }
    total.alarms += proposals.length;
    total.falseAlarms += unconfirmed.size;
    total.words += countWords(sentence.tokens);
  }
  const annotators = Array.from(tallies.values(), ({ hits, alarms, found, errors }) => ({
    precision: hits / Math.max(alarms, 1),
    recall: found / Math.max(errors, 1),
    errors,
  }));
  return {
    precision: mean(annotators.map(({ precision }) => precision)),
    recall: mean(annotators.map(({ recall }) => recall)),
    f05: mean(annotators.map(({ precision, recall }) => fScore(precision, recall, 0.5))),
    alarms: total.alarms,
    errors: mean(annotators.map(({ errors }) => errors)),
    words: total.words,
    falseAlarmRate: (1000 * total.falseAlarms) / Math.max(total.words, 1),
  };
}

const isArticleOrNothing = (tokens: readonly string[]): boolean => /^(a|an|the|)$/.test(tokens.join(' '));

/** The article on one side of an article change. */
export const articleIn = (side: readonly string[]): Article =>
  side.length === 0 ? 'none' : side[0] === 'the' ? 'the' : 'a';

/** Only inserts, deletes or replaces a, an or the. A hit has the annotator's position and article. */
export const ARTICLE_ERRORS: ErrorKind = {
  includes: ({ from, to }) => from.length + to.length > 0 && isArticleOrNothing(from) && isArticleOrNothing(to),
  isHit: (proposed, annotated) =>
    proposed.start === annotated.start && proposed.end === annotated.end && proposed.to.join() === annotated.to.join(),
};

/** Keeps the same words in another order. A hit overlaps the annotator's span. */
export const WORD_ORDER_ERRORS: ErrorKind = {
  includes: ({ from, to }) => from.length > 0 && from.toSorted().join(' ') === to.toSorted().join(' '),
  isHit: (proposed, annotated) => proposed.start < annotated.end && annotated.start < proposed.end,
};
