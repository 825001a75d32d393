import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { FieldFeedback, FormMessage } from '../../src/learner/messages';
import { Input } from './input';

/** Keeps an {@link Input} in step with the document and its feedback. `place` is the ref of the element that holds it. */
export function useInput(
  field: string,
  form: FormMessage,
  feedback: FieldFeedback | undefined,
  extensions: () => Extension,
) {
  const [text, setText] = useState(form.texts[field]);
  const { input, place } = useMemo(() => {
    const watch = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) setText(state.doc.toString());
    });
    const input = new Input(field, text, [extensions(), watch]);
    input.view.dispatch({ selection: { anchor: form.sheet ? text.length : 0 } });
    return { input, place: (element: HTMLElement | null) => element?.append(input.view.dom) };
  }, []);
  useLayoutEffect(() => () => input.destroy(), []);
  useLayoutEffect(() => input.follow(form.texts[field], form.acknowledged), [form]);
  useLayoutEffect(() => feedback && input.mark(feedback), [feedback, form]);
  return { input, text, place };
}

/** Names a field for screen readers. */
export const labelled = (attributes: Record<string, string>): Extension => EditorView.contentAttributes.of(attributes);
