import { EditorState } from '@codemirror/state';
import { LEARNER, type Sheet } from '../../../server/src/core/exercise/form';
import type { FeedbackMessage, FormMessage } from '../../src/learner/messages';
import { ExerciseCard, Notes } from './card';
import { labelled, useInput } from './use-input';

function Name({ form }: { form: FormMessage }) {
  const { place } = useInput(LEARNER, form, undefined, () => [
    labelled({ 'aria-label': 'Your name', 'aria-multiline': 'false', dir: 'auto' }),
    EditorState.transactionFilter.of((transaction) => (transaction.newDoc.lines > 1 ? [] : transaction)),
  ]);
  return (
    <div class="row">
      <span aria-hidden="true">Name</span>
      <div class="name" ref={place} />
    </div>
  );
}

export function Worksheet({ sheet, form, feedback }: { sheet: Sheet; form: FormMessage; feedback?: FeedbackMessage }) {
  const language = feedback?.language ?? sheet.language;
  return (
    <>
      <header class="heading">
        <h1 dir="auto">{sheet.title || 'Worksheet'}</h1>
        <Name form={form} />
      </header>
      <Notes notes={sheet.notes} />
      {sheet.exam && <p>This is an exam: there are no hints. Save your answers, and give the file to your teacher.</p>}
      {sheet.cards.length === 0 && <p>This worksheet has no exercises. A teacher makes one from an answer key.</p>}
      {sheet.cards.map((card, at) => (
        <ExerciseCard
          key={card.id}
          number={at + 1}
          feedback={feedback?.fields[card.id]}
          {...{ card, form, language }}
        />
      ))}
    </>
  );
}
