// Answers to the editor's questions.
import {
  CodeActionKind,
  SymbolKind,
  type ClientCapabilities,
  type CodeAction,
  type CodeLens,
  type Connection,
  type DocumentSymbol,
  type FoldingRange,
  type Hover,
  type MarkupKind,
  type Position,
  type Range,
  type TextDocumentIdentifier,
} from 'vscode-languageserver';
import type { Finding, Fix } from '../core/feedback/finding';
import { quoted } from '../core/text/bidi';
import { percent } from '../core/text/phrases';
import { touches } from '../core/text/span';
import { toMarkdown, toPlainText } from '../formats/markdown';
import { ClientCommands } from '../protocol';
import { ignoreKey } from '../service/settings';
import { toDiagnostic, toRange, toTextEdits } from '../service/diagnostics';
import { wordsToComplete } from './completion';
import type { Checked, Session } from './session';

/** What the client said of itself when it started. */
interface Client {
  readonly capabilities: ClientCapabilities;
  readonly sederClient: boolean;
}

export function serveFeatures(
  connection: Connection,
  sessionOf: (uri: string) => Session | undefined,
  client: () => Client,
): void {
  connection.onHover(async ({ textDocument, position }) => {
    const checked = await sessionOf(textDocument.uri)?.around({ start: position, end: position });
    const isPlain = client().capabilities.textDocument?.hover?.contentFormat?.includes('markdown') === false;
    return checked ? hover(checked, position, isPlain ? 'plaintext' : 'markdown') : null;
  });
  connection.onCodeAction(async ({ textDocument, range }) => {
    const checked = await sessionOf(textDocument.uri)?.around(range);
    return checked ? codeActions(checked, range, client().sederClient) : null;
  });

  /** Free text gets null, which leaves it to the editor: an empty list would turn its own folding off. */
  const inExercises =
    <Params extends { textDocument: TextDocumentIdentifier }, Result>(
      answer: (checked: Checked, params: Params) => Result,
    ) =>
    async (params: Params) => {
      const session = sessionOf(params.textDocument.uri);
      const checked = session?.isFreeText ? undefined : await session?.current();
      return checked ? answer(checked, params) : null;
    };
  connection.onDocumentSymbol(inExercises(outline));
  connection.onFoldingRanges(inExercises(folds));
  connection.onCodeLens(inExercises(scoreLenses));
  connection.onCompletion(inExercises((checked, { position }) => wordsToComplete(checked, position)));
}

async function hover({ document, analysis }: Checked, position: Position, kind: MarkupKind): Promise<Hover | null> {
  const offset = document.offsetAt(position);
  const findings = analysis.findings.filter((finding) => touches(finding, offset) && finding.explanation.length > 0);
  // A word that is misformed or misspelled has its parts in its explanation.
  const word = findings.some(({ code }) => /form|spelling/.test(code)) ? undefined : await analysis.describe?.(offset);
  const parts = [...findings.map(({ explanation }) => explanation), ...(word ? [word.blocks] : [])];
  if (parts.length === 0) return null;
  return {
    contents: { kind, value: parts.map(kind === 'markdown' ? toMarkdown : toPlainText).join('\n\n---\n\n') },
    range: toRange(word ?? findings[0], document),
  };
}

/** `remembers` says whether the client can keep ignored findings and personal words. */
async function codeActions({ document, analysis }: Checked, range: Range, remembers: boolean): Promise<CodeAction[]> {
  const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
  const toAction = ({ title, edits }: Fix, kind: string): CodeAction => ({
    title,
    kind,
    edit: { changes: { [document.uri]: toTextEdits(edits, document) } },
  });
  const fixes = analysis.findings
    .filter((finding) => finding.start <= end && start <= finding.end)
    .flatMap((finding) => {
      const actions = finding.fixes.map((fix, rank): CodeAction => ({
        ...toAction(fix, CodeActionKind.QuickFix),
        isPreferred: rank === 0,
      }));
      if (remembers) actions.push(...dismissals(finding, document.getText()));
      return actions.map((action) => ({ ...action, diagnostics: [toDiagnostic(finding, document)] }));
    });
  const suggestions = (await analysis.suggest?.(start)) ?? [];
  return [...fixes, ...suggestions.map((fix) => toAction(fix, CodeActionKind.RefactorRewrite))];
}

/** Only Seder's own judgements can be dismissed, not the teacher's. */
export function dismissals(finding: Finding, text: string): CodeAction[] {
  if (finding.deduction !== undefined || finding.code.startsWith('file.') || finding.code === 'he.keyboard') return [];
  const action = (title: string, command: string, argument: string) => ({
    title,
    kind: CodeActionKind.QuickFix,
    command: { title, command, arguments: [argument] },
  });
  const word = text.slice(finding.start, finding.end);
  return [
    ...(finding.code === 'he.spelling'
      ? [action(`Add ${quoted(word)} to my words`, ClientCommands.addWord, word)]
      : []),
    action('Ignore this', ClientCommands.ignore, ignoreKey(finding, text)),
  ];
}

const outline = ({ document, analysis: { sections = [] } }: Checked): DocumentSymbol[] =>
  sections
    .filter(({ name }) => name.text)
    .map((section) => ({
      name: section.name.text,
      detail: section.detail,
      kind: SymbolKind.Field,
      range: toRange(section, document),
      selectionRange: toRange(section.name, document),
    }));

const folds = ({ document, analysis: { sections = [] } }: Checked): FoldingRange[] =>
  sections
    .map(({ start, end }) => ({ startLine: document.positionAt(start).line, endLine: document.positionAt(end).line }))
    .filter(({ startLine, endLine }) => startLine < endLine);

/** Scores go in code lenses, above their lines: an inlay hint would scramble a Hebrew sentence. */
const scoreLenses = ({ document, analysis: { scores = [] } }: Checked): CodeLens[] =>
  scores.map((score) => {
    const deductions = score.deductions
      .filter(({ deduction }) => deduction > 0)
      .map(({ code, deduction }) => `${code} −${deduction}`);
    return {
      range: toRange(score, document),
      command: { title: [`Score ${percent(score.score)}`, ...deductions].join(' · '), command: '' },
    };
  });
