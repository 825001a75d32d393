import { deleteCharBackward, standardKeymap } from '@codemirror/commands';
import { Annotation, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { changeBetween } from '../../../server/src/core/text/change';
import type { Edit } from '../../../server/src/core/text/span';
import type { FieldFeedback } from '../../src/learner/messages';
import { send, sendEdit } from './host';
import { setMarks, squiggles } from './squiggles';

/** Lets CodeMirror add its styles. It is known only while the script first runs. */
const NONCE = document.currentScript?.nonce ?? '';

const fromDocument = Annotation.define<true>();

const toChange = ({ start, end, text }: Edit) => ({ from: start, to: end, insert: text });

/**
 * One field of the form, in CodeMirror. It has no history of its own: undo and redo are the document's.
 * What is typed always wins, since the document's text is taken over only when it holds every edit made here.
 */
export class Input {
  /** The field that was last typed in or visited, where the keyboard on the screen types. */
  static current?: Input;
  readonly view: EditorView;
  /** Whether a pause leaves the answer unfinished. */
  holds = false;
  private lastEdit = 0;

  constructor(
    readonly field: string,
    text: string,
    extensions: Extension,
  ) {
    this.view = new EditorView({
      doc: text,
      extensions: [
        extensions,
        keymap.of(standardKeymap),
        squiggles,
        EditorView.lineWrapping,
        EditorView.cspNonce.of(NONCE),
        EditorView.domEventObservers({ focus: () => this.enter() }),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(fromDocument)))
            this.lastEdit = sendEdit(field, this.text, this.holds);
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Takes over an undo, or a change made in another editor or on the disk. */
  follow(text: string, acknowledged: number): void {
    if (acknowledged < this.lastEdit || text === this.text) return;
    const change = changeBetween(this.text, text);
    this.view.dispatch({
      changes: toChange(change),
      selection: { anchor: change.start + change.text.length },
      scrollIntoView: document.hasFocus(),
      annotations: fromDocument.of(true),
    });
  }

  mark({ text, marks }: FieldFeedback): void {
    // Each keystroke brings feedback for every field, and most have nothing to draw.
    const isClean = marks.length === 0 && this.view.state.field(squiggles).size === 0;
    if (!isClean && text === this.text) this.view.dispatch({ effects: setMarks.of(marks) });
  }

  type(text: string): void {
    this.enter();
    this.view.dispatch(this.view.state.replaceSelection(text), { scrollIntoView: true });
  }

  backspace(): void {
    deleteCharBackward(this.view);
  }

  /** Makes edits, and leaves the cursor after the last one. */
  change(edits: readonly Edit[]): void {
    this.enter();
    const changes = this.view.state.changes(edits.map(toChange));
    this.view.dispatch({ changes, selection: { anchor: changes.mapPos(Math.max(...edits.map(({ end }) => end)), 1) } });
  }

  destroy(): void {
    if (Input.current === this) Input.current = undefined;
    this.view.destroy();
  }

  /** To move on to another field is to be done with the one before. */
  private enter(): void {
    if (Input.current && Input.current !== this) send({ type: 'rest' });
    Input.current = this;
  }
}
