// Keys to and from Moodle. Whatever cannot be carried over is listed.
import { correctAnswers, type Exercise } from '../../core/exercise/key';
import { readLanguage } from '../../core/exercise/language-tag';
import { DEFAULT_RULES } from '../../core/exercise/rules';
import { Refusal } from '../../core/refusal';
import { counted } from '../../core/text/phrases';
import { readGift, writeGift } from '../../formats/lms/gift';
import { readMoodleXml, writeMoodleXml } from '../../formats/lms/moodle-xml';
import { NEAREST_GRADING } from '../../formats/lms/ordering';
import { carry, type Lose, type Question } from '../../formats/lms/question';
import { writeKey } from '../../formats/new-key';
import type { OpenKey } from '../keys';

export const EXCHANGE_FORMATS = ['xml', 'gift'] as const;

export type ExchangeFormat = (typeof EXCHANGE_FORMATS)[number];

export interface Exchanged {
  readonly text: string;
  readonly losses: readonly string[];
}

/** Makes a key from Moodle XML or GIFT. The key's last lines list what was left out. */
export function importQuestions(source: string, language?: string): Exchanged {
  const { questions, losses } = source.trimStart().startsWith('<') ? readMoodleXml(source) : readGift(source);
  if (questions.length === 0)
    throw new Refusal(['There are no ordering or short-answer questions here.', ...losses].join('\n'));
  const key = writeKey(questions, { language: language && readLanguage(language) });
  return {
    text: key + (losses.length > 0 ? `\n// Not imported:\n${losses.map((loss) => `// ${loss}\n`).join('')}` : ''),
    losses,
  };
}

export function exportKey(open: OpenKey, format: ExchangeFormat): Exchanged {
  open.demandSound();
  const { key } = open;
  const { questions, losses } = carry(
    [...key.exercises.values()],
    ({ name }) => name.text,
    (exercise, lose) => toQuestion(exercise, format, lose),
  );
  const ofKey = [
    key.title && 'the title',
    key.model && 'the placement model',
    key.notes.length > 0 && 'the “word:” lines at the top',
  ];
  return {
    text: format === 'xml' ? writeMoodleXml(questions) : writeGift(questions),
    losses: [...ofKey.filter((loss) => typeof loss === 'string' && loss !== '').map(String), ...losses],
  };
}

/** Punctuation stays with the word before it. */
const itemsOf = (sentence: string) => sentence.split(/\s+(?=\S*[\p{L}\p{N}])/u);

function toQuestion(exercise: Exercise, format: ExchangeFormat, lose: Lose): Omit<Question, 'name'> {
  const { type, weight, rules } = exercise;
  const sentences = type === 'write' ? [] : [...new Set(correctAnswers(exercise))];
  const strictCase = rules.strict.includes('case');
  const lost = {
    'its level': exercise.level !== undefined,
    'its “try:” and “word:” lines': exercise.tries.length + exercise.notes.length > 0,
    'its limit on hints': rules.hints !== DEFAULT_RULES.hints,
    'its weight': format === 'gift' && weight !== 1,
    'strict case': strictCase && (format === 'gift' || type === 'order'),
    'strict punctuation': type === 'order' && rules.strict.includes('punctuation'),
    'partial marks, since a short answer in Moodle must match exactly': type === 'translate',
    [`Seder’s deductions, in place of which Moodle will use ${NEAREST_GRADING}`]:
      type === 'order' && rules.grading === 'deductions',
    [`${counted(sentences.length - 1, 'other correct answer')}, since an ordering question has only one`]:
      type === 'order' && sentences.length > 1,
  };
  for (const [what, isLost] of Object.entries(lost)) if (isLost) lose(what);

  const prompt = exercise.prompt || (type === 'order' ? 'Put the words in order.' : exercise.name.text);
  const answers = type === 'order' ? [itemsOf(sentences[0])] : sentences.map((sentence) => [sentence]);
  return {
    prompt,
    type,
    answers,
    weight,
    strictCase,
    grading: rules.grading === 'deductions' ? undefined : rules.grading,
  };
}
