import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import type { Mark } from '../../../server/src/protocol/learner';

export const setMarks = StateEffect.define<readonly Mark[]>();

const underline = ({ start, end, severity }: Mark) =>
  Decoration.mark({ class: `squiggle ${severity}` }).range(start, end);

/** Underlines the marks. Between a keystroke and its feedback they move with their words. */
export const squiggles = StateField.define({
  create: () => Decoration.none,
  update(shown, { changes, effects }) {
    const marks = effects.find((effect): effect is StateEffect<readonly Mark[]> => effect.is(setMarks))?.value;
    return marks
      ? Decoration.set(marks.filter(({ start, end }) => start < end).map(underline), true)
      : shown.map(changes);
  },
  provide: (field) => [
    EditorView.decorations.from(field),
    EditorView.contentAttributes.from(field, ({ size }) => ({ 'aria-invalid': size > 0 ? 'grammar' : 'false' })),
  ],
});
