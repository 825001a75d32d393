import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { folderOf, startServer } from '../support/programs';
import { firstWords, SENTENCES } from './inputs';
import { percentile, typing, wholeProcess } from './timing';

const HARPER = fileURLToPath(new URL('harper.js', import.meta.url));

/** Whole processes, one after the other, on the same files. */
export function harper({ english }) {
  const folder = folderOf({
    'one.txt': 'My sister is a engineer.\n',
    'essays.txt': firstWords(english, 80_000),
    'tenfold.txt': firstWords(english, 800_000),
  });
  return [
    { input: 'one sentence', checker: 'Seder', ...wholeProcess(folder, ['check', 'one.txt']) },
    { input: 'one sentence', checker: 'Harper', ...wholeProcess(folder, ['one.txt'], { program: HARPER }) },
    { input: '80,000 words', checker: 'Seder', ...wholeProcess(folder, ['check', 'essays.txt']) },
    { input: '80,000 words', checker: 'Harper', ...wholeProcess(folder, ['essays.txt'], { program: HARPER, runs: 1 }) },
    { input: '800,000 words', checker: 'Seder', ...wholeProcess(folder, ['check', 'tenfold.txt'], { runs: 1 }) },
  ];
}

const residentMegabytes = (pid) => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', pid])) / 1024);

async function typeAround(server, uri, text, sentence, edits) {
  const lines = text.split('\n').length;
  const times = [];
  for (let n = 1; times.length < edits; n++)
    times.push(
      ...(await typing(server, uri, { line: 2 * ((n * 37) % (lines >> 1)), character: 0 }, `${n} ${sentence}`)),
    );
  return times;
}

/** Typing into long Markdown documents, through `seder lsp --stdio`. */
export async function editing(files) {
  const rows = [];
  for (const language of Object.keys(SENTENCES)) {
    for (const words of [500, 50_000]) {
      const [uri, text] = ['file:///essay.md', firstWords(files[language], words)];
      const server = await startServer();
      await server.open('file:///short.md', 'markdown', SENTENCES[language]);
      const began = performance.now();
      const checked = server.open(uri, 'markdown', text);
      await server.ask('hover', 'file:///short.md', { position: { line: 0, character: 1 } });
      const hover = Math.round(performance.now() - began);
      const { length: diagnostics } = await checked;
      const first = Math.round(performance.now() - began);
      const times = await typeAround(server, uri, text, SENTENCES[language], 1000);
      await server.stop();
      rows.push({
        language,
        words,
        diagnostics,
        'first check, ms': first,
        'hover meanwhile, ms': hover,
        'edit, median ms': percentile(times, 0.5),
        'edit, 95% ms': percentile(times, 0.95),
      });
    }
  }
  return rows;
}

/** The server's resident memory while 12,000 edits are made. */
export async function growth({ english }) {
  const [uri, text] = ['file:///essay.md', firstWords(english, 5000)];
  const server = await startServer();
  const rows = [{ after: 'starting', MB: residentMegabytes(server.pid) }];
  await server.open(uri, 'markdown', text);
  for (let edits = 2000; edits <= 12_000; edits += 2000) {
    await typeAround(server, uri, text, `${edits} ${SENTENCES.english}`, 2000);
    rows.push({ after: `${edits} edits`, MB: residentMegabytes(server.pid) });
  }
  await server.stop();
  return rows;
}
