import { editDistance, isSlip } from '../../alignment/letter-edits';
import type { Difference, Relation } from '../../language/language';
import type { Hebrew } from '../hebrew';
import { lookAlike, soundAlike, withoutFinals } from '../letters';
import type { Reading } from '../reading';
import { change, grammaticalChanges, particleChanges, writtenParticles, type Change } from './changes';
import { partsTable, tableRow } from './describe';
import { isFullerSpelling } from './doublets';
import { hasOtherAffixes, isDefective, isFinalSlip, placedEdits } from './edits';
import { formLesson, spellingLesson, variantLesson, writtenParts, type Attempt } from './lessons';

/** What exercises ask of the analyser. */
export type Morphology = Pick<Hebrew, 'readings' | 'analyse' | 'analyseText' | 'paradigm'>;

const FUNCTION_WORDS = new Set(['ADP', 'PRON', 'CCONJ', 'SCONJ', 'DET']);

/** Decides whether a written word is another spelling of the key's, another form of it, a slip, or another word. */
export function relate(pair: Omit<Attempt, 'edits'>, morphology: Morphology): Relation {
  const { letters, wanted, show } = pair;
  if (isFullerSpelling(letters, wanted.surface)) return 'same';
  const readings = morphology.readings(letters);
  const kin = nearestKin(readings, wanted);
  const affixed = !kin && hasOtherAffixes(letters, wanted);
  // The analyser may have misread the key's word, which must not turn a form of it into another word.
  const distant =
    kin ??
    morphology
      .readings(wanted.surface)
      .map((other) => nearestKin(readings, other))
      .find((found) => found?.changes.length);
  if (!distant && !affixed && !resembles(withoutFinals(letters), withoutFinals(wanted.surface))) return 'unrelated';

  const edits = placedEdits(letters, wanted);
  const attempt = { ...pair, edits };
  const slip: Difference = { kind: 'spelling', edits, lesson: () => spellingLesson(attempt) };
  const variant: Difference = { kind: 'variant', edits, lesson: () => variantLesson(attempt) };
  const form = (changes: readonly Change[], written?: Reading, meant = wanted): Difference => ({
    kind: 'form',
    edits,
    lesson: () =>
      formLesson(attempt, changes, () => [
        written ? partsTable(written, show) : writtenParts(attempt),
        ...rowFor(meant),
      ]),
  });
  const rowFor = (meant: Reading) =>
    edits.every(({ part }) => part === 'particle') ? [] : tableRow(morphology.paradigm(meant), meant, show);
  const asDistant = distant && form(distant.changes, distant.reading, distant.wanted);

  if (isFinalSlip(letters, wanted.surface)) return slip;

  if (kin?.changes.length === 0) return variant;
  const isPlainForm = kin && kin.reading.lemma === wanted.lemma && kin.reading.tense !== 'imperative';
  if (!isPlainForm && edits.every((edit) => isDefective(edit, wanted))) return variant;
  if (kin) return form(kin.changes, kin.reading);

  const [first] = edits;
  const oneLetter = edits.length === 1 && first.written.length === 1 && first.expected.length === 1;
  const soundsAlike = oneLetter && soundAlike(first.written, first.expected);
  if (isRivalFunctionWord(readings, wanted, soundsAlike)) return 'unrelated';
  if (soundsAlike || undoubled(letters) === undoubled(wanted.surface)) return slip;
  if (affixed) return asDistant ?? form(affixChanges(attempt));
  if (isNear(attempt, readings.length > 0, oneLetter && lookAlike(first.written, first.expected))) {
    return edits.some(({ part }) => part === 'stem') ? slip : form(affixChanges(attempt));
  }
  return asDistant ?? 'unrelated';
}

const undoubled = (letters: string) => letters.replace(/([וי])\1/g, '$1');

/** A quick test that every slip passes: at most two edits, apart from vowel letters that are left out. */
function resembles(written: string, wanted: string): boolean {
  const shorter = wanted.length - written.length;
  return shorter >= -2 && editDistance(written, wanted) <= Math.max(2, shorter);
}

/** Small words are a letter apart by chance. Only one that sounds the same and does another job is a misspelling. */
function isRivalFunctionWord(readings: readonly Reading[], wanted: Reading, soundsAlike: boolean): boolean {
  if (!FUNCTION_WORDS.has(wanted.pos)) return false;
  if (readings.some(({ pos, particles }) => pos === wanted.pos && particles.length === wanted.particles.length))
    return true;
  return !soundsAlike && FUNCTION_WORDS.has(readings.at(0)?.pos ?? '');
}

/** The reading that makes the word a form of the wanted one, or of its root's verb, with the fewest changes. */
function nearestKin(readings: readonly Reading[], wanted: Reading) {
  if (!readings.some(({ lemma, root }) => lemma === wanted.lemma || (root && root === wanted.root))) return undefined;
  const sameWord = ({ lemma, pos }: Reading) =>
    lemma === wanted.lemma &&
    (pos === wanted.pos ||
      wanted.guessed === true ||
      [pos, wanted.pos].every((each) => each === 'VERB' || each === 'AUX'));
  const sameRoot = ({ root, binyan }: Reading) =>
    root !== undefined &&
    root === wanted.root &&
    binyan !== undefined &&
    wanted.binyan !== undefined &&
    binyan !== wanted.binyan;
  const ofWord = readings.filter(sameWord);
  return (ofWord.length > 0 ? ofWord : readings.filter(sameRoot))
    .map((reading) => ({ reading, wanted, changes: grammaticalChanges(reading, wanted) }))
    .sort((a, b) => a.changes.length - b.changes.length)
    .at(0);
}

/** A real word must be closer than a non-word to count as a slip, since the learner may have meant it. */
function isNear({ letters, wanted: { surface } }: Attempt, isWord: boolean, looksAlike: boolean): boolean {
  const longest = Math.max(letters.length, surface.length);
  if (longest < 2 || /\d/.test(surface)) return false;
  if (isWord) return looksAlike || (longest > 2 && editDistance(letters, surface) === 1);
  return isSlip(letters, surface) || (surface.length >= 5 && editDistance(letters, surface) <= 2);
}

/** Names the changes by where they are, for a form that has no reading of its own. */
function affixChanges({ letters, wanted, edits }: Attempt): Change[] {
  const particles = writtenParticles(wanted);
  const grown = edits.reduce(
    (total, edit) => total + (edit.part === 'particle' ? edit.written.length - edit.expected.length : 0),
    0,
  );
  const inFront = particleChanges(letters.slice(0, particles.length + grown), particles);
  const elsewhere = edits.flatMap(({ part, expectedAt, written, expected }) => {
    if (part === 'particle') return inFront.length > 0 ? [] : change('a wrong particle', 'preposition');
    if (expectedAt <= particles.length) return change('another beginning', 'prefix');
    const kind = part === 'suffix' ? 'pronoun ending' : 'ending';
    const atEnd = expectedAt === wanted.surface.length;
    const name = atEnd && !expected ? `an extra ${kind}` : `${written ? 'another' : 'a missing'} ${kind}`;
    return change(name, part === 'suffix' ? 'suffix' : 'ending');
  });
  return [...inFront, ...elsewhere];
}
