import { Disposable, Range, window, workspace, type TextEditor } from 'vscode';

/** What follows a line's sign or field name, where that starts with a Hebrew letter. */
const HEBREW_VALUE = /^(\s*(?:[>=]|(?:try|words|prompt|title)\s*:|(?![a-z]+\s*:|#|\/\/))\s*)(?=[^\p{L}\s]*[א-ת])/iu;

/**
 * The text editor lays every line out left to right, which puts a Hebrew sentence's final punctuation on the wrong side.
 * One decoration over the whole sentence mends that. VS Code does not promise that it works, so a setting turns it off.
 */
export function keepRightToLeft(): Disposable[] {
  const style = window.createTextEditorDecorationType({
    textDecoration: 'none; direction: rtl; unicode-bidi: isolate',
  });
  const decorate = (editor: TextEditor) => {
    const { document } = editor;
    if (!['seder', 'sederkey'].includes(document.languageId)) return;
    const ranges = [];
    const lines = workspace.getConfiguration('seder').get('rightToLeft') ? document.lineCount : 0;
    for (let line = 0; line < lines; line++) {
      const { text } = document.lineAt(line);
      const opening = HEBREW_VALUE.exec(text);
      if (opening) ranges.push(new Range(line, opening[1].length, line, text.length));
    }
    editor.setDecorations(style, ranges);
  };
  const decorateAll = () => window.visibleTextEditors.forEach(decorate);
  decorateAll();
  return [
    Disposable.from(style),
    window.onDidChangeVisibleTextEditors(decorateAll),
    workspace.onDidChangeConfiguration(decorateAll),
    workspace.onDidChangeTextDocument(({ document }) =>
      window.visibleTextEditors.filter((editor) => editor.document === document).forEach(decorate),
    ),
  ];
}
