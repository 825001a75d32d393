import { commands, Uri, window, workspace, type Disposable, type ExtensionContext } from 'vscode';

const EXAMPLES = [
  { label: 'Hebrew worksheet', detail: 'A placement test, partly answered', file: 'hebrew/placement.seder' },
  { label: 'English worksheet', detail: 'A lesson in word order, partly answered', file: 'english/everyday.seder' },
  {
    label: 'Hebrew answer key',
    detail: 'For teachers: the key of the placement test',
    file: 'hebrew/placement.sederkey',
  },
  { label: 'English answer key', detail: 'For teachers: the key of the lesson', file: 'english/everyday.sederkey' },
];

/** Opens a copy of an example that the user may change. It needs no open folder, and earlier work on it is kept. */
export const offerExamples = ({ extensionUri, globalStorageUri }: ExtensionContext): Disposable =>
  commands.registerCommand('seder.openExamples', async (wanted?: string) => {
    const example =
      EXAMPLES.find(({ file }) => file === wanted) ??
      (await window.showQuickPick(EXAMPLES, { title: 'Open an example' }));
    if (!example) return;
    const { fs } = workspace;
    for (const { file } of EXAMPLES) {
      const copy = Uri.joinPath(globalStorageUri, 'examples', file);
      const exists = await fs.stat(copy).then(Boolean, () => false);
      if (!exists) await fs.writeFile(copy, await fs.readFile(Uri.joinPath(extensionUri, 'examples', file)));
    }
    await commands.executeCommand('vscode.open', Uri.joinPath(globalStorageUri, 'examples', example.file), {
      preview: false,
    });
  });
