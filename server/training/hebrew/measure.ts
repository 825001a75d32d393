import { join } from 'node:path';
import { Hebrew } from '../../src/core/hebrew/hebrew';
import type { HebrewModel } from '../../src/core/hebrew/model';
import { mean } from '../../src/core/learning/metrics';
import { DEFAULT_PROSE_OPTIONS, type Sensitivity } from '../../src/core/text/prose';
import { unpackModel } from '../../src/formats/model-file';
import { modelsIn } from '../../src/node/models';
import { HEBREW_FORMAT, loadHebrew } from '../../src/service/models';
import { readDataLines } from '../files';
import { roomyTagger } from './analyser';
import { distinctSentences, readTreebank } from './corpus';
import { bedsFor } from './judge';
import { analysisScores } from './measures/analysis';
import { outcomes, plantedSentences, type Checker } from './measures/checks';
import { clamsPairs } from './measures/clams';
import { hasHspell, hspell } from './measures/hspell';
import { MEASURED_KINDS } from './planting/plant';

const TREEBANKS = {
  IAHLTwiki: 'ud-iahltwiki/he_iahltwiki-ud-dev.conllu.gz',
  IAHLTknesset: 'ud-iahltknesset/he_iahltknesset-ud-dev.conllu.gz',
  'HTB, IAHLT scheme': 'ud-htb-iahlt/he_htb-ud-dev.conllu.gz',
};
const PLANTED_PER_KIND = 500;

const data = process.argv.at(2);
if (!data) throw new Error('Usage: npm run measure:hebrew -- DATA');

const percent = (share: number) => (100 * share).toFixed(1);
const shareOf = <T>(items: readonly T[], test: (item: T, index: number) => boolean) =>
  items.filter(test).length / items.length;

function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const [header, ...body] = rows.map((row) => `| ${row.join(' | ')} |`);
  console.log([`\n${title}\n`, header, `|${' --- |'.repeat(rows[0].length)}`, ...body].join('\n'));
}

const checkerOf =
  (hebrew: Hebrew, sensitivity: Sensitivity = 'normal'): Checker =>
  (texts) =>
    texts.map((text) =>
      hebrew
        .check({ text, previous: '' }, { ...DEFAULT_PROSE_OPTIONS, sensitivity })
        .map((found) => ({ ...found, fix: found.fixes.at(0)?.edits })),
    );

// The other half of Tatoeba's lines was studied while the rules were written. Nothing is set by this half.
const everyday = ['heb-only-opusmt.txt.gz', 'heb-eng-opusmt.tsv.gz']
  .flatMap((file) => readDataLines(join(data, 'tatoeba', file)).filter((_, line) => line % 2 === 0))
  .map((line) => line.split('\t')[0]);
const treebanks = Object.entries(TREEBANKS).map(([name, file]) => ({ name, sentences: readTreebank(data, file) }));

// npm runs this from the project's root, and bundled as Seder ships, since tsx would slow down every closure.
const read = modelsIn('server/models');
/** Processor time on all threads, which other work on the machine disturbs less than it does the clock. */
const seconds = () => process.cpuUsage().user / 1e6;
const loading = seconds();
const hebrew = await loadHebrew(read);
const loaded = seconds();
const seder = checkerOf(hebrew);
const alarms = seder(everyday);
const checked = seconds();
seder(everyday);
const checkedAgain = seconds();
const file = await read('hebrew.bin');
const wordCount = everyday.join(' ').split(/\s+/).length;
printTable('Size and speed, in processor time', [
  ['Model, MB', 'Loading, ms', 'Words a second, first pass', 'Words a second, second pass'],
  [
    (file.length / 1e6).toFixed(1),
    ...[1000 * (loaded - loading), wordCount / (checked - loaded), wordCount / (checkedAgain - checked)].map(
      Math.round,
    ),
  ],
]);

printTable('Analysis, F1', [
  ['Development set', 'Segmentation', 'Part of speech', 'Gender, number, tense and binyan', 'Lemma'],
  ...treebanks.map(({ name, sentences }) => [
    name,
    ...Object.values(analysisScores((tokens) => hebrew.analyse(tokens), sentences)).map(percent),
  ]),
]);

const checkers: [string, Checker][] = [['Seder', seder]];
if (hasHspell()) checkers.push(['hspell', hspell]);
const withAlarm = (found: readonly (readonly unknown[])[]) => percent(shareOf(found, ({ length }) => length > 0));
printTable('Correct sentences with any alarm, %', [
  ['Text', 'Sentences', ...checkers.map(([name]) => name)],
  ['Tatoeba', everyday.length, withAlarm(alarms), ...checkers.slice(1).map(([, check]) => withAlarm(check(everyday)))],
  ...treebanks.map(({ name, sentences }) => [
    name,
    sentences.length,
    ...checkers.map(([, check]) => withAlarm(check(sentences.map(({ text }) => text)))),
  ]),
]);

const sentences = distinctSentences(everyday);
const subtitles = readDataLines(join(data, 'frequencywords/he_50k.txt.gz')).map((line) => line.split(' ')[0]);
const tagger = roomyTagger((await unpackModel(HEBREW_FORMAT, file)) as HebrewModel);
const beds = bedsFor(tagger, sentences, new Set([...sentences.flat(), ...subtitles]));
const planted = MEASURED_KINDS.map((kind) => ({ kind, wrong: plantedSentences(kind, beds, PLANTED_PER_KIND) }));
const recall = (check: Checker) =>
  planted.map(({ wrong }) => {
    const results = outcomes(check, wrong);
    return [shareOf(results, ({ caught }) => caught), shareOf(results, ({ mended }) => mended)];
  });
const averages = (rows: number[][]) => rows[0].map((_, column) => percent(mean(rows.map((row) => row[column]))));
const recalls = checkers.map(([, check]) => recall(check));
printTable('Planted mistakes, %', [
  ['Kind', 'Planted', ...checkers.flatMap(([name]) => [`${name} caught`, `${name} mended`])],
  ...planted.map(({ kind, wrong }, i) => [kind, wrong.length, ...recalls.flatMap((rows) => rows[i].map(percent))]),
  ['Mean of the kinds', '', ...recalls.flatMap(averages)],
]);

printTable('Other sensitivities, %', [
  ['Sensitivity', 'Tatoeba sentences with an alarm', 'Caught', 'Mended'],
  ...(['low', 'high'] as const).map((sensitivity) => {
    const check = checkerOf(hebrew, sensitivity);
    return [sensitivity, withAlarm(check(everyday)), ...averages(recall(check))];
  }),
]);

printTable('CLAMS pairs, %', [
  ['Construction', 'Pairs', 'Only the wrong sentence flagged', 'Correct sentence flagged'],
  ...clamsPairs(data).map(({ construction, correct, wrong }) => {
    const [onCorrect, onWrong] = [seder(correct), seder(wrong)];
    return [
      construction,
      correct.length,
      percent(shareOf(onWrong, ({ length }, i) => length > 0 && onCorrect[i].length === 0)),
      withAlarm(onCorrect),
    ];
  }),
]);
