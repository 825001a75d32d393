// Each command at a usual size and at ten times that, as a process and as the request that the editor sends.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { parseKey } from '../../server/src/core/exercise/key';
import { simulateClass } from '../../server/training/placement/simulate';
import { example } from '../support/placement';
import { folderOf, seder, startServer } from '../support/programs';
import { exercises, firstWords, keyOf } from './inputs';
import { wholeProcess } from './timing';

const EXAM = example('placement.sederkey');

/** Each sentence, with its second and third words swapped, beside the sentence itself. */
const corrections = (text) =>
  Papa.unparse(
    text.match(/[^.!?\n]+[.!?]/g).map((correction) => ({
      answer: correction.trim().replace(/ (\S+) (\S+)/, ' $2 $1'),
      correction,
    })),
  );

function inputs({ english, hebrew }, times) {
  const folder = folderOf({
    'k.sederkey': keyOf(exercises(50 * times)),
    'exam.sederkey': EXAM,
    'class.csv': simulateClass(parseKey(EXAM), 40 * times),
    'he.txt': firstWords(hebrew, 5000 * times),
    'pairs.csv': corrections(firstWords(english, 10_000 * times)),
  });
  seder(folder, 'export', 'k.sederkey', '--out', 'k.xml');
  return folder;
}

/** For each job: its usual size, its command line, and its request if the editor has one. */
function jobs(folder) {
  const uri = (name) => pathToFileURL(join(folder, name)).href;
  const content = (name) => readFileSync(join(folder, name), 'base64');
  const key = uri('k.sederkey');
  const group = {
    key: uri('exam.sederkey'),
    inputs: [{ name: 'class.csv', uri: uri('class.csv'), content: content('class.csv') }],
  };
  const onClass = 'class.csv --key exam.sederkey';
  return [
    ['50 exercises', 'check k.sederkey', 'preview', { key, exercise: 'exercise 9', answer: 'אתמול קנינו' }],
    ['50 exercises', 'handout k.sederkey', 'handout', { key, printable: false }],
    ['50 exercises', 'export k.sederkey', 'export', { key, format: 'xml' }],
    ['50 exercises', 'import k.xml', 'import', { content: content('k.xml') }],
    ['40 learners', `grade ${onClass} --format html`, 'report', group],
    ['40 learners', `train ${onClass} --out m.sedermodel`, 'train', group],
    ['40 learners', `evaluate ${onClass}`, 'evaluate', group],
    ['5,000 words', 'annotate he.txt'],
    ['5,000 words', 'check he.txt'],
    ['10,000 words', 'mine pairs.csv'],
  ];
}

/** The first request to a new server, which includes reading the key and the models. */
async function firstRequest(name, params) {
  const server = await startServer();
  const began = performance.now();
  await server.connection.sendRequest(`seder/${name}`, params);
  const seconds = (performance.now() - began) / 1000;
  await server.stop();
  return `${name} ${seconds.toFixed(2)}`;
}

export async function commands(files) {
  const rows = [];
  for (const times of [1, 10]) {
    const folder = inputs(files, times);
    for (const [at, [size, line, request, params]] of jobs(folder).entries()) {
      const { seconds, MB } = wholeProcess(folder, line.split(' '), { runs: times === 1 ? 3 : 1 });
      rows[at] = {
        command: line.split(' ').slice(0, 2).join(' '),
        size,
        ...rows[at],
        [`×${times}, s`]: seconds,
        [`×${times}, MB`]: MB,
        [`×${times}, request, s`]: request ? await firstRequest(request, params) : '',
      };
    }
  }
  return rows;
}
