// Plants one error in each of many real sentences, and counts how often marking names it and mends it.
// Usage: npm run measure:exercises -- FILE [SEED], where each line of FILE starts with a Hebrew sentence.
import { fileURLToPath } from 'node:url';
import { findingsOf } from '../../src/core/feedback/answer';
import { HebrewLanguage } from '../../src/core/hebrew/exercise/language';
import { withFinals, withoutFinals } from '../../src/core/hebrew/letters';
import { pick, seededRandom } from '../../src/core/learning/random';
import { Marker } from '../../src/core/scoring/marker';
import { applyEdits } from '../../src/core/text/span';
import { modelsIn } from '../../src/node/models';
import { loadHebrew } from '../../src/service/models';
import { readDataLines } from '../files';

const [file, seed = '1'] = process.argv.slice(2);
const random = seededRandom(Number(seed));
const language = new HebrewLanguage(
  'he',
  await loadHebrew(modelsIn(fileURLToPath(new URL('../../models', import.meta.url)))),
);
const sentences = readDataLines(file).map((line) => line.split('\t')[0]);
const wordsOf = (text: string) => new Marker([], language).read(text).words.map((word) => word.text);

const STRANGERS = ['פסנתר', 'עפרון', 'קיפוד', 'גזר', 'צלחת', 'חצוצרה'];
/** No affix has one of these letters, so a slip from one to another lies in the stem. */
const STEM_LETTERS = 'גדזחטסעפצקר';

type Plant = (words: string[], at: number) => string[] | undefined;

const changed = (words: string[], at: number, word: string) => (word === words[at] ? undefined : words.with(at, word));

/** Each kind of error, with the code that should name it. None relies on Seder's own analysis of the sentence. */
const PLANTS: Record<string, [code: string, plant: Plant]> = {
  none: ['', (words) => words],
  'missing word': ['word.missing', (words, at) => words.toSpliced(at, 1)],
  'extra word': ['word.extra', (words, at) => words.toSpliced(at, 0, pick(STRANGERS, random))],
  'wrong word': ['word.wrong', (words, at) => changed(words, at, pick(STRANGERS, random))],
  transposition: [
    'order.transposition',
    (words, at) =>
      at > 0 && words[at] !== words[at - 1] ? words.toSpliced(at - 1, 2, words[at], words[at - 1]) : undefined,
  ],
  shift: [
    'order.shift',
    (words, at) => {
      const to = Math.floor(random() * words.length);
      return Math.abs(to - at) > 1 && new Set(words).size === words.length
        ? words.toSpliced(at, 1).toSpliced(to, 0, words[at])
        : undefined;
    },
  ],
  'added ו': [
    'word.form',
    (words, at) => (/^[א-הז-ת][א-ת]+$/.test(words[at]) ? changed(words, at, `ו${words[at]}`) : undefined),
  ],
  'ות for ים': ['word.form', (words, at) => changed(words, at, words[at].replace(/(?<=[א-ת]{3})ים$/, 'ות'))],
  'stem letter': [
    'word.spelling',
    (words, at) => {
      const slip = withoutFinals(words[at]).replace(new RegExp(`(?<=.)[${STEM_LETTERS}](?=..)`), () =>
        pick(Array.from(STEM_LETTERS), random),
      );
      return slip === withoutFinals(words[at]) ? undefined : words.with(at, withFinals(slip));
    },
  ],
  'final letter': ['word.spelling', (words, at) => changed(words, at, withoutFinals(words[at]))],
};

const rows = Object.entries(PLANTS).map(([error, [code, plant]]) => {
  let [planted, named, mended] = [0, 0, 0];
  for (const sentence of sentences) {
    const words = wordsOf(sentence);
    const answer = words.length > 2 ? plant(words, Math.floor(random() * words.length))?.join(' ') : undefined;
    if (answer === undefined) continue;
    const marker = new Marker([sentence], language);
    const findings = findingsOf(marker.mark(answer), marker);
    planted++;
    if (findings.map((finding) => finding.code).join() === code) named++;
    else if (process.env.SHOW_MISSES)
      console.error(error, '|', sentence, '|', answer, '|', findings.map((finding) => finding.code).join());
    if (marker.mark(applyEdits(answer, findings.at(0)?.fixes[0].edits ?? [])).mistakes.length === 0) mended++;
  }
  return {
    error,
    sentences: planted,
    'named %': Number(((100 * named) / planted).toFixed(2)),
    'mended %': Number(((100 * mended) / planted).toFixed(2)),
  };
});
console.table(rows);
