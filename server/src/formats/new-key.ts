import { literal } from '../core/exercise/alternatives';
import { Refusal } from '../core/refusal';
import { nameKey } from '../core/text/words';
import { oneLine, type Question } from './lms/question';

const HEBREW = /[א-ת]/;

/** Numbers a name that was given before: “verbs”, “verbs (2)”. */
function uniqueNames(): (name: string) => string {
  const counts = new Map<string, number>();
  return function unique(name: string): string {
    const count = (counts.get(nameKey(name)) ?? 0) + 1;
    counts.set(nameKey(name), count);
    return count > 1 ? unique(`${name} (${count})`) : name;
  };
}

/** The text of a key. Without `language`, answers with Hebrew letters make it Hebrew, and any others English. */
export function writeKey(questions: readonly Question[], { title = '', language = '' } = {}): string {
  const tag = language || (questions.some(({ answers }) => HEBREW.test(answers.join())) ? 'he' : 'en');
  const unique = uniqueNames();
  const exercises = questions.map(({ name, prompt, type, answers, weight = 1, grading, strictCase }) => {
    return [
      `# ${unique(name)}`,
      type !== 'order' && `type: ${type}`,
      `prompt: ${prompt}`,
      weight !== 1 && `weight: ${weight}`,
      grading && `grading: ${grading.toLowerCase()}`,
      strictCase && 'strict: case',
      ...answers.map((items) => `= ${literal(items.join(' '))}`),
    ];
  });
  return [[title && `title: ${title}`, `language: ${tag}`], ...exercises]
    .map((lines) => `${lines.filter(Boolean).join('\n')}\n`)
    .join('\n');
}

const LIST_MARK = /^\s*(?:\d{1,3}[.)]|[-*•])\s+/;

/**
 * An `order` exercise for each line. A tab parts a sentence from its prompt, as when two columns are pasted from a
 * spreadsheet: the Hebrew one is the sentence, or else the first. A single line is cut into its sentences.
 */
export function questionsFromSentences(text: string): Question[] {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\p{Cf}/gu, '').replace(LIST_MARK, ''))
    .filter((line) => /\p{L}/u.test(line));
  if (lines.length === 0) throw new Refusal('There are no sentences here. Select some, or copy them, one to a line.');
  const isParagraph = lines.length === 1 && !lines[0].includes('\t');
  const sentences = isParagraph
    ? Array.from(new Intl.Segmenter('en', { granularity: 'sentence' }).segment(lines[0]), ({ segment }) => segment)
    : lines;
  return sentences.map((line, at) => {
    const cells = line
      .split('\t')
      .map(oneLine)
      .filter((cell) => /\p{L}/u.test(cell));
    const sentence = cells.find((cell) => HEBREW.test(cell)) ?? cells.at(0) ?? oneLine(line);
    return {
      name: `sentence ${at + 1}`,
      prompt: cells.filter((cell) => cell !== sentence).join(' '),
      type: 'order',
      answers: [[sentence]],
    };
  });
}
