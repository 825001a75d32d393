import { Range, window, workspace, WorkspaceEdit, type TextDocument } from 'vscode';
import type { Form } from '../../../server/src/core/exercise/form';
import type { EditMessage } from './messages';

/** An edit is refused when another one gets to the document first. */
const TRIES = 5;

/** Puts what a page types into its document, one edit at a time and in order. */
export class DocumentEdits {
  /** The number of the page's last edit that is in the document. */
  acknowledged = 0;
  /** Settles when all that has been typed so far is in the document. */
  settled = Promise.resolve();
  private readonly waiting = new Map<string, EditMessage>();

  constructor(
    private readonly document: TextDocument,
    private readonly form: () => Form,
  ) {}

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  add(edit: EditMessage): Promise<void> {
    this.waiting.set(edit.field, edit);
    return (this.settled = this.settled.then(async () => {
      // Typing that has outrun the document is caught up with in one step.
      if (this.waiting.get(edit.field) !== edit) return;
      if (!(await this.apply(edit)))
        void window.showErrorMessage('Seder could not write this into the file. It may be read-only.');
      if (this.waiting.get(edit.field) === edit) this.waiting.delete(edit.field);
      this.acknowledged = edit.number;
    }));
  }

  private async apply({ field, text }: EditMessage): Promise<boolean> {
    const { document } = this;
    for (let tried = 0; tried < TRIES; tried++) {
      const target = this.form().fields.get(field);
      if (!target || target.text === text) return true;
      const change = target.editFor(text);
      const edit = new WorkspaceEdit();
      edit.replace(
        document.uri,
        new Range(document.positionAt(change.start), document.positionAt(change.end)),
        change.text,
      );
      if (await workspace.applyEdit(edit).then(Boolean, () => false)) return true;
    }
    return false;
  }
}
