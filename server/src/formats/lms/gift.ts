import { parse, type GIFTQuestion, type TextFormat } from 'gift-pegjs';
import { gradingAmong, NEAREST_GRADING } from './ordering';
import {
  carry,
  fullAnswers,
  oneLine,
  textOfHtml,
  withoutWildcards,
  type Carried,
  type Lose,
  type Question,
} from './question';

/** gift-pegjs takes an ordering question for a short answer, so those are cut out here. */
const ORDERING = /(?<!\\)\{>([^\n{]*)\n((?:\\.|[^\\{}])*)\}/;

const unescaped = (text: string) => text.replace(/\\([~=#{}:\\n])/g, (_, mark: string) => (mark === 'n' ? ' ' : mark));
const escaped = (text: string) => text.replace(/[~=#{}:\\]/g, '\\$&');

const TYPE_NAMES: Partial<Record<string, string>> = { MC: 'multiple choice', TF: 'true or false' };

export function readGift(source: string): Carried {
  const blocks = source
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]*(\/\/|\$CATEGORY:).*\n?/gm, '')
    .split(/\n[^\S\n]*\n/)
    .map((block) => block.trim())
    .filter(Boolean);
  return carry(blocks, (block) => oneLine(unescaped(/^::((?:\\.|[^\\])*?)::/.exec(block)?.[1] ?? '')), readQuestion);
}

/** The name, an escape, the answers, or else a sign in the question's text. */
const PIECE = /^::.*?::|\\.|\{(?:\\.|[^\\{}])*\}|([~=#:])/gs;

/** Moodle lets the text of a question hold GIFT's signs, as in “Translate: …”, but gift-pegjs does not. */
const withTextEscaped = (block: string) => block.replace(PIECE, (piece, sign?: string) => (sign ? `\\${sign}` : piece));

function parsed(block: string): GIFTQuestion | undefined {
  try {
    return parse(withTextEscaped(block)).at(0);
  } catch {
    return undefined;
  }
}

function readQuestion(block: string, lose: Lose): Omit<Question, 'name'> | undefined {
  const textOf = ({ format, text }: TextFormat) => (format === 'html' ? textOfHtml(text, lose) : oneLine(text));
  const ordering = ORDERING.exec(block);
  const question = parsed(ordering ? block.replace(ORDERING, '{}') : block);
  if (question?.type !== 'Short' && question?.type !== 'Essay') {
    lose(
      question
        ? `the whole question, which is of type ${TYPE_NAMES[question.type] ?? question.type.toLowerCase()}`
        : 'the whole question, which is not valid GIFT',
    );
    return undefined;
  }

  const prompt = textOf(question.stem);
  if (ordering) {
    const [items, feedback] = ordering[2].split(/(?<!\\)####/) as [string, string?];
    if (feedback) lose('its feedback');
    const texts = items.split('\n').map((item) => textOf({ format: question.stem.format, text: unescaped(item) }));
    return {
      prompt,
      type: 'order',
      answers: [texts.filter(Boolean)],
      grading: gradingAmong(ordering[1].split(/\s+/), lose),
    };
  }
  if (question.globalFeedback) lose('its feedback');
  if (question.type === 'Essay') return { prompt, type: 'write', answers: [] };
  if (question.choices.some(({ feedback }) => feedback)) lose('its feedback');
  return {
    prompt,
    type: 'translate',
    answers: fullAnswers(
      question.choices.map(({ text, weight }) => ({ text: oneLine(text.text), percent: weight ?? 100 })),
      lose,
    ),
  };
}

export function writeGift(questions: readonly Question[]): string {
  const blocks = questions.map(({ name, prompt, type, answers, grading = NEAREST_GRADING }) => {
    const body = {
      order: () => `>0 ALL HORIZONTAL ${grading} SHOW none\n${answers[0].map(escaped).join('\n')}\n`,
      translate: () => `\n${answers.map(([sentence]) => `=${escaped(withoutWildcards(sentence))}\n`).join('')}`,
      write: () => '',
    }[type]();
    return `::${escaped(name)}::[plain]${escaped(prompt)}{${body}}\n`;
  });
  return blocks.join('\n');
}
