// What helps a teacher who is writing a key: each word's analysis, `word:` lines, and other orders to accept.
import type { Exercise } from '../../core/exercise/key';
import { acceptAnswer, lineAfter } from '../../core/exercise/key-edits';
import { otherOrders } from '../../core/exercise/other-orders';
import type { Fix } from '../../core/feedback/finding';
import { describeReading, grammarOf } from '../../core/hebrew/exercise/describe';
import { HebrewLanguage } from '../../core/hebrew/exercise/language';
import { writeNote } from '../../core/hebrew/exercise/notes';
import { attempt, Refusal } from '../../core/refusal';
import { Marker } from '../../core/scoring/marker';
import { isolatedSentence, quoted } from '../../core/text/bidi';
import { moved, spanOver, touches } from '../../core/text/span';
import { toSentence } from '../../core/text/words';
import type { OpenKey } from '../keys';
import type { Description } from './analysis';

const OTHER_READINGS = 6;

const exerciseAt = ({ key }: OpenKey, offset: number) =>
  [...key.exercises.values()].find((exercise) => touches(exercise, offset));

/** The Hebrew word at an offset of a `=` or `try:` line, read as marking reads it. */
function wordAt(open: OpenKey, offset: number) {
  const { language } = open;
  const exercise = exerciseAt(open, offset);
  const line = exercise && [...exercise.answers, ...exercise.tries].find((each) => touches(each, offset));
  if (!line || !(language instanceof HebrewLanguage)) return undefined;
  const sentence = toSentence(line.text, language.lettersOf);
  const at = sentence.words.findIndex((word) => touches(word, offset - line.start));
  const word = sentence.words.at(at);
  if (at < 0 || !word || !/[א-ת]/.test(word.letters)) return undefined;

  const { marker } = open.prepared(exercise);
  const placeIn = ({ words }: typeof sentence) => words.findIndex(({ letters }) => letters === word.letters);
  const target = marker instanceof Marker ? marker.targets.find((each) => placeIn(each) >= 0) : undefined;
  const keyed =
    marker instanceof Marker && target ? marker.vocabulary.keyWord(target, placeIn(target)).reading : undefined;
  return {
    ...moved(spanOver(word), line.start),
    word,
    exercise,
    language,
    inKey: keyed !== undefined,
    reading: keyed ?? language.annotate(sentence, [])[at],
  };
}

export function describeKeyWord(open: OpenKey, offset: number): Description | undefined {
  const found = wordAt(open, offset);
  return found && { ...spanOver(found), blocks: describeReading(found.reading, found.language.show) };
}

export function suggestions(open: OpenKey, offset: number): Fix[] {
  const exercise = exerciseAt(open, offset);
  const onAnswer = exercise?.answers.some((answer) => touches(answer, offset));
  return exercise && onAnswer ? [...orderFixes(open, exercise), ...noteFixes(open, offset)] : [];
}

export function suggestedOrders(open: OpenKey, exercise: Exercise): string[] {
  const { marker } = open.prepared(exercise);
  return marker instanceof Marker ? otherOrders(marker, open.startsWithName) : [];
}

const orderFixes = (open: OpenKey, exercise: Exercise) =>
  suggestedOrders(open, exercise).map((order) => ({
    title: `Also accept: ${isolatedSentence(order)}`,
    edits: [acceptAnswer(open.key, exercise, order)],
  }));

function noteFixes(open: OpenKey, offset: number): Fix[] {
  const found = wordAt(open, offset);
  if (!found?.inKey) return [];
  const { word, exercise, language, reading } = found;
  const earlier = exercise.notes.find(({ text }) => {
    const note = attempt(() => language.readNote(text));
    return !(note instanceof Refusal) && language.isAbout(note, word);
  });
  const notes = new Map(language.readingsBeside(reading).map((each) => [writeNote(each, language.show), each]));
  return [...notes].slice(0, OTHER_READINGS + 1).map(([text, each], rank) => {
    const parts = [...each.particles.map(({ form }) => form), each.lemma]
      .map((part) => quoted(language.show(part)))
      .join(' + ');
    return {
      title:
        rank === 0
          ? `Write the analysis of ${quoted(word.text)} as a “word:” line`
          : `Read it as ${parts}: ${grammarOf(each)}`,
      edits: [
        earlier
          ? { ...spanOver(earlier), text }
          : lineAfter(
              open.key,
              exercise.notes.at(-1) ?? exercise.answers[exercise.answers.length - 1],
              `word: ${text}`,
            ),
      ],
    };
  });
}
