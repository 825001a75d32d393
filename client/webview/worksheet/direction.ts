import { Decoration, EditorView, ViewPlugin } from '@codemirror/view';

const count = (text: string, letters: RegExp) => text.match(letters)?.length ?? 0;

/** Goes by most of the words, since a Hebrew sentence may well begin with a Latin name. An empty line is Hebrew. */
const directionOf = (line: string) =>
  count(line, /[a-z]+/gi) > count(line, /[א-ת]\p{M}*(?:[א-ת]\p{M}*)*/gu) ? 'ltr' : 'rtl';

const directions = ({ viewportLineBlocks, state }: EditorView) =>
  Decoration.set(
    viewportLineBlocks.map(({ from, to }) =>
      Decoration.line({ attributes: { dir: directionOf(state.sliceDoc(from, to)) } }).range(from),
    ),
  );

/** Sets each line of a free text in the direction of its own language. */
export const directionByLine = [
  EditorView.perLineTextDirection.of(true),
  ViewPlugin.define(
    (view) => ({
      decorations: directions(view),
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.decorations = directions(view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  ),
];
