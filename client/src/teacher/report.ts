import { fromBase64 } from '@exodus/bytes/base64.js';
import { ViewColumn, window, type Uri, type WebviewPanel } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import {
  MarkRequest,
  ReportRequest,
  ResultsRequest,
  type ClassParams,
  type ClassReport,
  type PageAction,
} from '../../../server/src/protocol/teacher';
import { showPage } from '../webview-page';
import { accept } from './authoring';
import { answered, beside, existingContent, gradingSettings, nameOf, readClass, save } from './files';
import { reporting, tell, withProgress } from './messages';

const LEAVE_OUT = { label: 'Leave it out', target: '-' };

/** The report on one class, which is graded again whenever the teacher accepts an answer or gives a mark. */
export class ReportPanel {
  /** What the panel shows. */
  shown?: ClassReport;
  private panel?: WebviewPanel;
  private readonly columns: Record<string, string> = {};
  /** The marks that the teacher gives to free writing are kept beside the answers, in a table that `seder grade` reads too. */
  private readonly marks: Uri;

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly extension: Uri,
    private readonly key: Uri,
    private readonly inputs: readonly Uri[],
  ) {
    this.marks = beside(inputs[0], '-marks.csv');
  }

  async open(): Promise<void> {
    const first = await this.grade();
    if (await this.mapColumns(first)) await this.grade();
    this.panel = window.createWebviewPanel('seder.report', `Class: ${nameOf(this.inputs[0])}`, ViewColumn.Active, {
      enableFindWidget: true,
      retainContextWhenHidden: true,
    });
    this.panel.webview.onDidReceiveMessage((message: PageAction | { type: 'ready' }) =>
      message.type === 'ready' ? this.post() : this.act(message),
    );
    this.panel.onDidDispose(() => (this.panel = undefined));
    showPage(this.panel.webview, this.extension, 'report');
  }

  act(action: PageAction): Promise<void> {
    return reporting(async () => {
      if (action.type === 'save') return this.saveAs(action.format);
      await (action.type === 'accept'
        ? accept(this.client, this.key, action.exercise, action.answer)
        : this.giveMark(action.learner, action.exercise));
      return this.grade();
    });
  }

  private async params(): Promise<ClassParams> {
    const hasMarks =
      (await existingContent(this.marks)) !== null && !this.inputs.some((uri) => uri.path === this.marks.path);
    const files = hasMarks ? [...this.inputs, this.marks] : this.inputs;
    return { ...(await readClass(files)), key: this.key.toString(), columns: this.columns };
  }

  private async grade(): Promise<ClassReport> {
    const params = await this.params();
    this.shown = await withProgress(this.client, 'Grading', (progress, token) =>
      this.client.sendRequest(ReportRequest, { ...params, progress }, token),
    );
    this.post();
    return this.shown;
  }

  private post(): void {
    if (this.shown) void this.panel?.webview.postMessage(this.shown);
  }

  /** Asks what each unknown column holds, until the teacher dismisses the question. */
  private async mapColumns({ unknownColumns, exercises }: ClassReport): Promise<boolean> {
    const choices = [
      LEAVE_OUT,
      { label: 'The learner’s name', target: 'learner' },
      ...exercises.map((name) => ({ label: name, description: 'exercise', target: name })),
    ];
    for (const column of new Set(unknownColumns)) {
      const choice = await window.showQuickPick(choices, { title: `What is in the column “${column}”?` });
      if (!choice) break;
      this.columns[column] = choice.target;
    }
    return Object.keys(this.columns).length > 0;
  }

  private async giveMark(learner: string, exercise: string): Promise<void> {
    const isShare = (text: string) => /^\d{1,3}$/.test(text) && Number(text) <= 100;
    const mark = answered(
      await window.showInputBox({
        title: `${learner}: ${exercise}`,
        placeHolder: 'A mark from 0 to 100',
        validateInput: (text) => (isShare(text) ? undefined : 'Give a whole number from 0 to 100.'),
      }),
    );
    const table = await this.client.sendRequest(MarkRequest, {
      table: await existingContent(this.marks),
      encoding: gradingSettings().encoding,
      row: { learner, exercise, percent: Number(mark) },
    });
    await save(this.client, this.marks, table);
  }

  private async saveAs(format: 'csv' | 'xlsx' | 'html'): Promise<void> {
    const target = answered(await window.showSaveDialog({ defaultUri: beside(this.inputs[0], `-grades.${format}`) }));
    const params = await this.params();
    const content = await withProgress(this.client, 'Saving', (progress, token) =>
      this.client.sendRequest(ResultsRequest, { ...params, format, progress }, token),
    );
    await save(this.client, target, fromBase64(content), [this.key.toString(), ...params.inputs.map(({ uri }) => uri)]);
    tell(`Saved ${nameOf(target)}.`);
  }
}
