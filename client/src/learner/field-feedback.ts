import type { TextDocument } from 'vscode';
import type { Field, Form } from '../../../server/src/core/exercise/form';
import type { Feedback, Mark } from '../../../server/src/protocol/learner';
import type { FeedbackMessage } from './messages';

const inField = (field: Field, mark: Mark): Mark => ({
  ...field.locate(mark),
  fixes: mark.fixes.map((fix) => ({ ...fix, edits: fix.edits.map((edit) => field.locate(edit)) })),
});

/** Shares out the feedback on a document among the fields of its form. */
export function byField(
  { marks, scores, essays, language }: Feedback,
  { sheet, fields }: Form,
  document: TextDocument,
): FeedbackMessage {
  const cards = new Map(sheet?.cards.map((card) => [card.id, card]));
  const scoresByName = new Map(scores.map(({ start, score }) => [start, score]));
  const elsewhere = new Set(marks);
  const entries = Array.from(fields, ([id, field]) => {
    const own = marks.filter((mark) => field.holds(mark));
    for (const mark of own) elsewhere.delete(mark);
    const name = cards.get(id)?.name;
    const score = name && scoresByName.get(name.start);
    const essay = !name || essays.includes(name.text);
    return [id, { text: field.text, marks: own.map((mark) => inField(field, mark)), score, essay }] as const;
  });
  const problems = Array.from(elsewhere, ({ start, message }) => ({
    line: document.positionAt(start).line + 1,
    message,
  }));
  return { type: 'feedback', fields: Object.fromEntries(entries), problems, language };
}
