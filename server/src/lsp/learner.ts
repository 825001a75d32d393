// Serves the learner's editor and progress view.
import type { Connection } from 'vscode-languageserver';
import { commonestMistakes } from '../core/feedback/progress';
import { FirstAttempts } from '../core/placement/first-attempts';
import {
  FeedbackRequest,
  HoldNotification,
  LoadAttemptsRequest,
  RestNotification,
  SaveAttemptsNotification,
  StartAgainNotification,
  WordRequest,
  type Feedback,
  type Progress,
} from '../protocol/learner';
import type { Analysis } from '../service/documents/analysis';
import { dismissals } from './features';
import type { Checked, Session } from './session';

export function serveLearner(connection: Connection, sessionOf: (uri: string) => Session | undefined): void {
  connection.onRequest(FeedbackRequest, async ({ textDocument }) => {
    const checked = await sessionOf(textDocument.uri)?.current();
    return checked ? feedbackOf(checked) : null;
  });
  connection.onRequest(WordRequest, async ({ textDocument, offset }) => {
    const checked = await sessionOf(textDocument.uri)?.current();
    return (await checked?.analysis.describe?.(offset))?.blocks ?? null;
  });
  connection.onNotification(HoldNotification, ({ textDocument }) => sessionOf(textDocument.uri)?.hold());
  connection.onNotification(RestNotification, async ({ textDocument, handIn }) => {
    const session = sessionOf(textDocument.uri);
    await session?.pause();
    if (handIn !== undefined) (await session?.current())?.analysis.practice?.handIn(handIn);
  });
  connection.onNotification(StartAgainNotification, async ({ textDocument }) => {
    const session = sessionOf(textDocument.uri);
    (await session?.current())?.analysis.practice?.startAgain();
    session?.check();
  });
}

/** The first attempts at a worksheet, which the client keeps. */
export async function attemptsKeptBy(connection: Connection, uri: string): Promise<FirstAttempts> {
  const saved = await connection.sendRequest(LoadAttemptsRequest, { uri }).catch(() => []);
  return new FirstAttempts(
    saved,
    (attempts) => void connection.sendNotification(SaveAttemptsNotification, { uri, attempts }),
  );
}

export function progressOf({ level, findings, sheet, practice }: Analysis): Progress {
  const answers = sheet && {
    done: sheet.entries.filter(({ answer }) => answer?.text).length,
    total: sheet.entries.length,
    exam: sheet.exam,
  };
  return { level, answers, habits: commonestMistakes(practice?.mistakes ?? findings) };
}

function feedbackOf({ document, analysis: { findings, scores = [], practice } }: Checked): Feedback {
  const text = document.getText();
  return {
    version: document.version,
    marks: findings.map((finding) => ({
      ...finding,
      dismissals: dismissals(finding, text).flatMap(({ command }) => command ?? []),
    })),
    scores,
    language: practice?.language,
    essays: practice?.essays ?? [],
  };
}
