// Mistakes in a key that show only once its answers are cut into words.
import type { Finding } from '../feedback/finding';
import { HebrewLanguage } from '../hebrew/exercise/language';
import type { Language } from '../language/language';
import { attempt, Refusal } from '../refusal';
import type { Marker } from '../scoring/marker';
import type { Sentence } from '../text/words';
import { spellOut } from './alternatives';
import type { Exercise } from './key';
import { problem, type Text } from './lines';
import { wordBank } from './word-bank';

const lettersOf = ({ words }: Sentence) => words.map(({ letters }) => letters);

export function reviewAnswers(exercise: Exercise, marker: Marker): Finding[] {
  const problems: Finding[] = [];
  const warn = (code: 'file.answer' | 'file.duplicate', span: Text, message: string) =>
    problems.push(problem(code, span, message, 'warning'));
  const bag = (sentence: Sentence) => lettersOf(sentence).sort().join(' ');
  const bank = bag(marker.targets[0]);
  const spelling = (sentence: Sentence) =>
    exercise.rules.strict.length > 0 ? sentence.text : lettersOf(sentence).join(' ');
  const seen = new Set<string>();

  for (const answer of exercise.answers) {
    const sentences = spellOut(answer.pattern).map((text) => marker.read(text));
    if (sentences.every((sentence) => seen.has(spelling(sentence))))
      warn('file.duplicate', answer, 'An earlier line already accepts this answer.');
    else if (exercise.type === 'order' && !sentences.some((sentence) => bag(sentence) === bank)) {
      warn(
        'file.answer',
        answer,
        'This answer uses other words than the first, from which the word bank is made. For answers that differ in their words, use “type: translate”.',
      );
    }
    for (const sentence of sentences) seen.add(spelling(sentence));
  }
  if (exercise.type === 'order' && wordBank(marker, () => true).length === 0) {
    warn(
      'file.answer',
      exercise.name,
      'Every order of these words is correct, so the handout has no word bank for them. Use “type: translate”.',
    );
  }
  return problems;
}

/** `sentences` are the answers that the notes are about, where those are known. */
export function reviewNotes(notes: readonly Text[], language: Language, sentences?: readonly Sentence[]): Finding[] {
  return notes.flatMap((note) => {
    if (!(language instanceof HebrewLanguage))
      return problem('file.value', note, '“word:” lines are for Hebrew only.', 'warning');
    const read = attempt(() => language.readNote(note.text));
    if (read instanceof Refusal) return problem('file.value', note, read.message);
    const isUsed = sentences?.some(({ words }) => words.some((word) => language.isAbout(read, word))) ?? true;
    return isUsed ? [] : problem('file.value', note, 'No answer of this exercise has this word.', 'warning');
  });
}
