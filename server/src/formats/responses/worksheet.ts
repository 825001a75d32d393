import type { Key } from '../../core/exercise/key';
import { lineNumberAt } from '../../core/exercise/lines';
import type { Worksheet } from '../../core/exercise/worksheet';
import { Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import { nameKey } from '../../core/text/words';
import type { Answer, Remarks, Submission } from './submission';

/** The answers of a worksheet. A learner who gave no name is known by the file's. */
export function worksheetSubmission(
  file: string,
  text: string,
  sheet: Worksheet,
  key: Key,
  { notes }: Remarks,
): Submission {
  if (!sheet.entries.some(({ name }) => key.exercises.has(nameKey(name.text))))
    throw new Refusal('It has none of the exercises of the key.');
  const answers: Answer[] = [];
  for (const { name, answer } of sheet.entries) {
    if (!answer?.text) continue;
    const exercise = key.exercises.get(nameKey(name.text));
    if (!exercise) notes.push(`${file}: the key has no exercise ${quoted(name.text)}, so its answer is not graded.`);
    else if (answers.some((earlier) => earlier.exercise === exercise))
      notes.push(`${file}: ${quoted(name.text)} is answered twice. The first answer counts.`);
    else answers.push({ exercise, text: answer.text, offset: answer.start });
  }
  const stray = sheet.problems.find(({ code }) => code === 'file.syntax');
  if (stray)
    notes.push(
      `${file}: line ${lineNumberAt(text, stray.start)} is not understood, so it is not graded. An answer must follow “>”.`,
    );
  const name = sheet.learner || file.replace(/^.*[\\/]|\.\w+$/g, '');
  return { name, source: file, level: sheet.level?.text, carried: {}, answers, worksheet: text };
}
