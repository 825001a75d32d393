import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Diagnostic, Range, TextEdit } from 'vscode-languageserver-types';
import type { Finding } from '../core/feedback/finding';
import type { Edit, Span } from '../core/text/span';

const SEVERITIES = { error: 1, warning: 2, information: 3 } as const;

export const toRange = ({ start, end }: Span, document: TextDocument): Range => ({
  start: document.positionAt(start),
  end: document.positionAt(end),
});

export const toTextEdits = (edits: readonly Edit[], document: TextDocument): TextEdit[] =>
  edits.map((edit) => ({ range: toRange(edit, document), newText: edit.text }));

export const toDiagnostic = (finding: Finding, document: TextDocument): Diagnostic => ({
  code: finding.code,
  severity: SEVERITIES[finding.severity],
  message: finding.message,
  range: toRange(finding, document),
  source: 'Seder',
});

/**
 * For JSON reports: `data.fix` holds the edits of the preferred fix, and `data.deduction` what the mistake costs.
 * An editor asks for a fix when it wants one, which nearly halves what each keystroke sends.
 */
export function toDiagnosticWithFix(finding: Finding, document: TextDocument): Diagnostic {
  const { fixes, deduction } = finding;
  const fix = fixes.length > 0 ? toTextEdits(fixes[0].edits, document) : undefined;
  return Object.assign(toDiagnostic(finding, document), { data: { fix, deduction } });
}
