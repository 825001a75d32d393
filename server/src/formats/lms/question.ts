import { Parser } from 'htmlparser2';
import { LIMITS, tooLarge } from '../../core/limits';
import type { MoodleGrading } from '../../core/scoring/gradings';

/** What Seder and Moodle both can say of an exercise. */
export interface Question {
  readonly name: string;
  readonly prompt: string;
  /** An `order` question has one answer: its items. */
  readonly type: 'order' | 'translate' | 'write';
  readonly answers: readonly (readonly string[])[];
  readonly weight?: number;
  readonly grading?: MoodleGrading;
  readonly strictCase?: boolean;
}

/** Questions, and each thing that could not be carried over with them. */
export interface Carried {
  readonly questions: readonly Question[];
  readonly losses: readonly string[];
}

/** Notes something of one question that is left out. */
export type Lose = (what: string) => void;

const MEDIA = new Set(['img', 'audio', 'video', 'object', 'iframe']);
const CODE = new Set(['style', 'script']);
const INLINE = new Set(['a', 'b', 'i', 'u', 'em', 'strong', 'span', 'sub', 'sup', 'font', 'bdi']);

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function textOfHtml(source: string, lose: Lose): string {
  let text = '';
  const open: string[] = [];
  const separate = (tag: string) => (text += INLINE.has(tag) ? '' : ' ');
  new Parser({
    ontext: (piece) => (text += CODE.has(open.at(-1) ?? '') ? '' : piece),
    onclosetag(tag) {
      open.pop();
      separate(tag);
    },
    onopentagname(tag) {
      if (open.push(tag) > LIMITS.htmlDepth)
        throw tooLarge('The nesting of HTML in a question', LIMITS.htmlDepth, 'level');
      if (MEDIA.has(tag)) lose('a picture, sound or video');
      separate(tag);
    },
  }).end(source);
  return oneLine(text);
}

/** Keeps the short answers that earn full marks and have no wildcard. `percent` is what an answer earns. */
export function fullAnswers(answers: readonly { text: string; percent: number }[], lose: Lose): string[][] {
  return answers.flatMap(({ text, percent }) => {
    const hasWildcard = /(?<!\\)\*/.test(text);
    if (percent >= 100 && !hasWildcard) return [[text.replaceAll('\\*', '*')]];
    lose(hasWildcard ? `the answer “${text}”, which has a wildcard` : `the answer “${text}”, which earns ${percent}%`);
    return [];
  });
}

/** In a short answer Moodle reads a star as a wildcard. */
export const withoutWildcards = (text: string): string => text.replaceAll('*', '\\*');

/** Reads each question of a file. `read` gives nothing for one that it cannot use, having said why. */
export function carry<Source>(
  sources: readonly Source[],
  nameOf: (source: Source) => string,
  read: (source: Source, lose: Lose) => Omit<Question, 'name'> | undefined,
): Carried {
  const losses = new Set<string>();
  const questions = sources.flatMap((source, at) => {
    const name = nameOf(source) || `question ${at + 1}`;
    const lose = (what: string) => void losses.add(`${name}: ${what}`);
    const question = read(source, lose);
    if (!question) return [];
    if (question.type === 'write' || question.answers.some((items) => /[\p{L}\p{N}]/u.test(items.join(''))))
      return { ...question, name };
    lose('the whole question, which has no answer that Seder can use');
    return [];
  });
  return { questions, losses: [...losses] };
}
