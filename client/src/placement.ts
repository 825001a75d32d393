import { commands, Uri, ViewColumn, window, type Disposable } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { EvaluateRequest, TrainRequest } from '../../server/src/protocol/placement';
import type { ClassParams } from '../../server/src/protocol/teacher';
import {
  answered,
  beside,
  chooseClass,
  chooseKey,
  nameOf,
  readClass,
  relativePath,
  save,
  selection,
} from './teacher/files';
import { reporting, tell, withProgress } from './teacher/messages';

export const placementCommands = (client: BaseLanguageClient): Disposable[] => [
  commands.registerCommand('seder.train', (clicked: unknown, selected: unknown, target: unknown) =>
    reporting(async () => train(client, await choosePastLearners(clicked, selected), target)),
  ),
  commands.registerCommand('seder.evaluate', (clicked: unknown, selected: unknown) =>
    reporting(async () => evaluate(client, await choosePastLearners(clicked, selected))),
  ),
];

interface PastLearners {
  readonly key?: Uri;
  readonly inputs: readonly Uri[];
  readonly params: ClassParams;
}

const ANSWER_KINDS = [
  { label: 'Answers to a key', keyed: true },
  { label: 'Free answers with corrections', detail: 'A table of learner, level, answer and correction', keyed: false },
];

async function choosePastLearners(clicked: unknown, selected: unknown): Promise<PastLearners> {
  const { key: given, others } = selection(clicked, selected);
  const keyed =
    given ?? answered(await window.showQuickPick(ANSWER_KINDS, { title: 'What did the past learners write?' })).keyed;
  const key = keyed ? await chooseKey(given) : undefined;
  const inputs = others.length > 0 ? others : await chooseClass(key);
  const course = key ? { key: key.toString() } : await askForCourse();
  const params: ClassParams = { ...course, ...(await readClass(inputs)) };
  return { key, inputs, params };
}

const askForCourse = async () => ({
  language: answered(await window.showInputBox({ title: 'The language of the answers', placeHolder: 'he, en, de…' })),
  levels: answered(await window.showInputBox({ title: 'The levels, lowest first', value: 'A1, A2, B1, B2, C1, C2' })),
});

async function train(client: BaseLanguageClient, { key, inputs, params }: PastLearners, given: unknown): Promise<void> {
  const { text, notes } = await withProgress(client, 'Training', (progress, token) =>
    client.sendRequest(TrainRequest, { ...params, progress }, token),
  );
  const dialog = { defaultUri: beside(key ?? inputs[0], '.sedermodel'), filters: { 'Seder model': ['sedermodel'] } };
  const target = given instanceof Uri ? given : answered(await window.showSaveDialog(dialog));
  await save(
    client,
    target,
    text,
    params.inputs.map(({ uri }) => uri),
  );
  const use = key
    ? [`To use it, add the line “model: ${relativePath(key, target)}” at the top of ${nameOf(key)}.`]
    : [];
  tell([`Saved ${nameOf(target)}.`, ...use, ...notes].join(' '));
}

async function evaluate(client: BaseLanguageClient, { inputs, params }: PastLearners): Promise<void> {
  const { text, notes } = await withProgress(client, 'Evaluating', (progress, token) =>
    client.sendRequest(EvaluateRequest, { ...params, progress }, token),
  );
  const title = `Placement: ${nameOf(inputs[0])}`;
  window.createWebviewPanel('seder.evaluation', title, ViewColumn.Active, { enableFindWidget: true }).webview.html =
    text;
  if (notes.length > 0) tell(notes.join(' '), 'warning');
}
