import { Command, Option } from 'commander';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { asRefusal, Refusal } from '../core/refusal';
import { percent } from '../core/text/phrases';
import { toDiagnosticWithFix } from '../service/diagnostics';
import type { Analysis } from '../service/documents/analysis';
import { kindOf } from '../service/service';
import { DEFAULT_SETTINGS } from '../service/settings';
import { EXIT, fail, formatFor, forTerminal, readText, service, uriOf, writeResult } from './io';

const FORMATS = ['text', 'json'] as const;

interface Options {
  format?: (typeof FORMATS)[number];
  out?: string;
  encoding?: string;
  exitZero?: boolean;
}

interface Report {
  readonly file: string;
  readonly document: TextDocument;
  readonly analysis: Analysis;
  /** Why the file could not be read. */
  readonly error?: string;
}

export const check = new Command('check')
  .description('show what the editor would, on default settings')
  .argument('<files...>', 'worksheets, keys, Markdown or plain text')
  .addOption(new Option('--format <format>', 'default: by the name of --out, else text').choices(FORMATS))
  .option('--out <file>', 'write the result to a file')
  .option('--encoding <name>', 'read files in a legacy encoding, such as windows-1255')
  .option('--exit-zero', 'exit with 0 even if something is found')
  .action(async (files: string[], options: Options) => {
    const format = options.format ?? formatFor(options.out, FORMATS);
    const reports = [];
    for (const file of files) reports.push(await checkFile(file, options.encoding));
    await writeResult(
      format === 'json' ? `${JSON.stringify(reports.map(toJson))}\n` : reports.map(toText).join(''),
      options.out,
      files,
    );
    const found = reports.some(({ analysis }) => analysis.findings.some(({ severity }) => severity !== 'information'));
    if (found && !options.exitZero) process.exitCode ??= EXIT.found;
  });

async function checkFile(file: string, encoding?: string): Promise<Report> {
  const text = await readText(file, encoding).catch(asRefusal);
  const document = TextDocument.create(uriOf(file), kindOf(file), 0, text instanceof Refusal ? '' : text);
  if (text instanceof Refusal) {
    fail(text.message);
    return { file, document, analysis: { findings: [], level: null }, error: text.message };
  }
  return {
    file,
    document,
    analysis: await service.open(document.uri, kindOf(file)).check(text, { settings: DEFAULT_SETTINGS }),
  };
}

const toJson = ({ file, document, analysis: { level, findings, scores }, error }: Report) => ({
  file,
  level,
  diagnostics: findings.map((finding) => toDiagnosticWithFix(finding, document)),
  answers: scores?.map(({ exercise, score }) => ({ exercise, score })),
  error,
});

function toText({ file, document, analysis: { level, findings, scores = [] } }: Report): string {
  const lines = findings.map(({ start, severity, code, message }) => {
    const { line, character } = document.positionAt(start);
    return `${file}:${line + 1}:${character + 1}: ${severity} ${code}: ${message}`;
  });
  if (scores.length > 0)
    lines.push(`${file}: scores: ${scores.map(({ exercise, score }) => `${exercise} ${percent(score)}`).join(', ')}`);
  if (level) lines.push(`${file}: level ${level.label}${level.provisional ? ' (provisional)' : ''}`);
  return forTerminal(lines.map((line) => `${line}\n`).join(''));
}
