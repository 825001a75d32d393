import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { Refusal } from '../../core/refusal';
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

const childrenOf = (element: XmlElement | undefined, name: string) =>
  element?.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name) ?? [];

const valueOf = (element: XmlElement, name: string) => childrenOf(element, name).at(0)?.text.trim() ?? '';

const FEEDBACK = ['generalfeedback', 'correctfeedback', 'partiallycorrectfeedback', 'incorrectfeedback'];

export function readMoodleXml(source: string): Carried {
  let root;
  try {
    ({ root } = parseXml(source.trimStart()));
  } catch (error) {
    throw new Refusal(`This is not well-formed XML. ${error instanceof Error ? error.message.split('\n')[0] : ''}`);
  }
  if (root?.name !== 'quiz') throw new Refusal('This is not Moodle XML: it has no <quiz> element.');
  const questions = childrenOf(root, 'question').filter(({ attributes }) => attributes.type !== 'category');
  return carry(questions, (question) => oneLine(valueOf(question, 'name')), readQuestion);
}

function readQuestion(question: XmlElement, lose: Lose): Omit<Question, 'name'> | undefined {
  const { type } = question.attributes;
  if (!['ordering', 'shortanswer', 'essay'].includes(type)) {
    lose(`the whole question, which is of type ${type}`);
    return undefined;
  }
  const textOf = (element: XmlElement) =>
    element.attributes.format === 'html'
      ? textOfHtml(valueOf(element, 'text'), lose)
      : oneLine(valueOf(element, 'text'));
  const hasText = (elements: XmlElement[]) => elements.some((element) => textOf(element));
  const answers = childrenOf(question, 'answer');
  if (
    hasText([
      ...FEEDBACK.flatMap((name) => childrenOf(question, name)),
      ...answers.flatMap((answer) => childrenOf(answer, 'feedback')),
    ])
  )
    lose('its feedback');
  if (hasText(childrenOf(question, 'hint'))) lose('its hints');
  if (Number(valueOf(question, 'penalty')) > 0) lose('the penalty for another try');
  if (valueOf(question, 'tags') || valueOf(question, 'idnumber')) lose('its tags or ID number');

  const common = {
    prompt: childrenOf(question, 'questiontext').map(textOf).join(' '),
    weight: Number(valueOf(question, 'defaultgrade') || 1),
  };
  const fractions = answers.map((answer) => ({ text: textOf(answer), percent: Number(answer.attributes.fraction) }));
  if (type === 'essay') return { ...common, type: 'write', answers: [] };
  if (type === 'shortanswer')
    return {
      ...common,
      type: 'translate',
      answers: fullAnswers(fractions, lose),
      strictCase: valueOf(question, 'usecase') === '1',
    };
  const grading = gradingAmong(
    ['layouttype', 'selecttype', 'gradingtype'].map((name) => valueOf(question, name)),
    lose,
  );
  return {
    ...common,
    type: 'order',
    answers: [fractions.sort((a, b) => a.percent - b.percent).map(({ text }) => text)],
    grading,
  };
}

const escaped = (text: string) =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const text = (tag: string, content: string, attributes = '') =>
  `    <${tag}${attributes}><text>${escaped(content)}</text></${tag}>`;
const setting = (tag: string, value: string | number) => `    <${tag}>${value}</${tag}>`;

const TYPES = { order: 'ordering', translate: 'shortanswer', write: 'essay' };

export function writeMoodleXml(questions: readonly Question[]): string {
  const lines = questions.flatMap(
    ({ name, prompt, type, answers, weight = 1, grading = NEAREST_GRADING, strictCase }) => {
      const answer = (content: string, fraction: number) =>
        text('answer', content, ` fraction="${fraction}" format="plain_text"`);
      const details = {
        order: () => [
          setting('layouttype', 'HORIZONTAL'),
          setting('selecttype', 'ALL'),
          setting('selectcount', 0),
          setting('gradingtype', grading),
          ...answers[0].map((item, at) => answer(item, at + 1)),
        ],
        translate: () => [
          setting('usecase', Number(strictCase ?? false)),
          ...answers.map(([sentence]) => answer(withoutWildcards(sentence), 100)),
        ],
        write: () => [setting('responseformat', 'plain')],
      }[type]();
      return [
        `  <question type="${TYPES[type]}">`,
        text('name', name),
        text('questiontext', prompt, ' format="plain_text"'),
        setting('defaultgrade', weight),
        ...details,
        '  </question>',
      ];
    },
  );
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<quiz>', ...lines, '</quiz>', ''].join('\n');
}
