import { Disposable, MarkdownString, StatusBarAlignment, TabInputCustom, window, type Uri } from 'vscode';
import { levelLabel } from './learner/level-label';
import type { LatestProgress } from './learner/progress';

export const SHOW_PROGRESS = 'seder.showProgress';

/** The answers done and the level of the document in front, in the status bar. */
export class LevelStatus implements Disposable {
  readonly item = window.createStatusBarItem('seder.level', StatusBarAlignment.Right, 200);
  private readonly listeners: Disposable[];

  constructor(private readonly latest: LatestProgress) {
    this.item.name = 'Seder level';
    this.item.command = SHOW_PROGRESS;
    this.listeners = [
      latest.onDidCheck(() => this.show()),
      window.onDidChangeActiveTextEditor(() => this.show()),
      window.tabGroups.onDidChangeTabs(() => this.show()),
      window.tabGroups.onDidChangeTabGroups(() => this.show()),
    ];
  }

  dispose(): void {
    Disposable.from(this.item, ...this.listeners).dispose();
  }

  private show(): void {
    const { level, answers } = this.latest.of(activeUri()) ?? {};
    const parts = [];
    if (answers) parts.push(`${answers.done} of ${answers.total} answered`);
    if (level) parts.push(levelLabel(level));
    if (parts.length === 0) {
      this.item.text = '';
      this.item.hide();
      return;
    }
    // A level's label is the teacher's text, and must not turn into an icon.
    this.item.text = `$(mortar-board) ${parts.join(' · ').replaceAll('$(', '\\$(')}`;
    this.item.accessibilityInformation = { label: `${parts.join('. ')}. Show progress`, role: 'button' };
    const { value } = [...(level?.basis ?? []), 'Click to see your progress.'].reduce(
      (tooltip, line) => tooltip.appendText(line).appendMarkdown('\n\n'),
      new MarkdownString(),
    );
    // `appendText` makes every space unbreakable, so that long lines would break inside words.
    this.item.tooltip = new MarkdownString(value.replaceAll('&nbsp;', ' '));
    this.item.show();
  }
}

/** The document in front, in a text editor or a custom one. */
export function activeUri(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof TabInputCustom ? input.uri : window.activeTextEditor?.document.uri;
}
