import { Disposable, MarkdownString, StatusBarAlignment, TabInputCustom, window, workspace, type Uri } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { LevelNotification, type Level } from '../../server/src/protocol';

/** The level of the document in front, in the status bar. */
export class LevelStatus implements Disposable {
  readonly item = window.createStatusBarItem('seder.level', StatusBarAlignment.Right, 200);
  private readonly levels = new Map<string, Level | null>();
  private readonly listeners: Disposable[];

  constructor(client: BaseLanguageClient) {
    this.item.name = 'Seder level';
    this.listeners = [
      client.onNotification(LevelNotification, ({ uri, level }) => {
        this.levels.set(uri, level);
        this.show();
      }),
      workspace.onDidCloseTextDocument(({ uri }) => this.levels.delete(uri.toString())),
      window.onDidChangeActiveTextEditor(() => this.show()),
      window.tabGroups.onDidChangeTabs(() => this.show()),
    ];
  }

  dispose(): void {
    Disposable.from(this.item, ...this.listeners).dispose();
  }

  private show(): void {
    const level = this.levels.get(activeUri()?.toString() ?? '');
    if (!level) {
      this.item.text = '';
      this.item.hide();
      return;
    }
    // A level's label is the teacher's text, and must not turn into an icon.
    const label = `Level ${level.label.replaceAll('$(', '\\$(')}${level.provisional ? ' (provisional)' : ''}${level.interview ? ' (interview)' : ''}`;
    this.item.text = `$(mortar-board) ${label}`;
    this.item.accessibilityInformation = { label };
    this.item.tooltip = level.basis.reduce(
      (tooltip, line) => tooltip.appendText(line).appendMarkdown('\n\n'),
      new MarkdownString(),
    );
    this.item.show();
  }
}

/** The document in front, in a text editor or a custom one. */
export function activeUri(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof TabInputCustom ? input.uri : window.activeTextEditor?.document.uri;
}
