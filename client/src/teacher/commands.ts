import { commands, Disposable, Uri } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { exportKey, handOut, importQuestions, keyFromSentences, newKey } from './authoring';
import { chooseClass, chooseKey, selection } from './files';
import { reporting } from './messages';
import { PreviewPanel } from './preview';
import { ReportPanel } from './report';

/** The teacher's commands. Each takes the file that it is about, as menus pass it, and asks for what it lacks. */
export class Bench implements Disposable {
  /** The panels that were opened last. */
  preview?: PreviewPanel;
  report?: ReportPanel;
  private readonly registered: Disposable[];

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly extension: Uri,
  ) {
    const handlers: Record<string, (...args: unknown[]) => Promise<void>> = {
      newKey: (target) => newKey(client, target),
      keyFromSentences: (target) => keyFromSentences(client, target),
      handout: (key, target) => handOut(client, key, target),
      import: (source) => importQuestions(client, source),
      export: (key) => exportKey(client, key),
      preview: (key) => this.showPreview(key),
      grade: (clicked, selected) => this.grade(clicked, selected),
    };
    this.registered = Object.entries(handlers).map(([name, run]) =>
      commands.registerCommand(`seder.${name}`, (...args: unknown[]) => reporting(() => run(...args))),
    );
  }

  dispose(): void {
    Disposable.from(...this.registered).dispose();
  }

  private async showPreview(given: unknown): Promise<void> {
    const key = await chooseKey(given);
    await commands.executeCommand('vscode.open', key);
    this.preview?.panel.dispose();
    this.preview = new PreviewPanel(this.client, this.extension, key);
  }

  private async grade(clicked: unknown, selected: unknown): Promise<void> {
    const { key: given, others: inputs } = selection(clicked, selected);
    const key = await chooseKey(given);
    this.report = new ReportPanel(
      this.client,
      this.extension,
      key,
      inputs.length > 0 ? inputs : await chooseClass(key),
    );
    await this.report.open();
  }
}
