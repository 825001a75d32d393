import { EditorView, keymap } from '@codemirror/view';
import { useEffect, useRef, useState } from 'preact/hooks';
import { WHOLE_TEXT } from '../../../server/src/core/exercise/form';
import { counted } from '../../../server/src/core/text/phrases';
import type { Span } from '../../../server/src/core/text/span';
import type { FieldFeedback, FormMessage } from '../../src/learner/messages';
import { directionByLine } from './direction';
import { useHints } from './use-hints';
import { labelled, useInput } from './use-input';

/** Markdown or plain text, with the hints of the cursor's line below it. */
export function FreeText({ form, feedback }: { form: FormMessage; feedback?: FieldFeedback }) {
  const [line, setLine] = useState<Span>({ start: 0, end: 0 });
  const aside = useRef<HTMLElement>(null);
  const marks = useRef(feedback?.marks ?? []);
  marks.current = feedback?.marks ?? [];

  const goToNext = (view: EditorView) => {
    const { selection, doc } = view.state;
    const next = marks.current.find(({ start }) => start > selection.main.head) ?? marks.current.at(0);
    if (next) view.dispatch({ selection: { anchor: Math.min(next.start, doc.length) }, scrollIntoView: true });
    view.focus();
    return true;
  };
  const { input, place } = useInput(WHOLE_TEXT, form, feedback, () => [
    directionByLine,
    EditorView.scrollMargins.of(() => ({ bottom: aside.current?.offsetHeight })),
    labelled({ 'aria-label': 'Text' }),
    keymap.of([{ key: 'F8', run: goToNext, stopPropagation: true }]),
    EditorView.updateListener.of(({ state, docChanged, selectionSet }) => {
      const { from, to } = state.doc.lineAt(state.selection.main.head);
      if (docChanged || selectionSet) setLine({ start: from, end: to });
    }),
  ]);
  const hints = useHints(input, feedback, { within: line });
  useEffect(() => input.view.focus(), []);

  const { length } = marks.current;
  return (
    <>
      <div class="answer whole-text" ref={place} />
      <aside ref={aside} aria-label="Feedback">
        <div class="row">
          <span role="status" class="muted">
            {feedback && (length > 0 ? `${counted(length, 'place')} to look at` : 'Nothing found')}
          </span>
          {length > 0 && <button onClick={() => goToNext(input.view)}>Next (F8)</button>}
        </div>
        {hints}
      </aside>
    </>
  );
}
