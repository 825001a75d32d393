import { totalDeduction, type Mistake } from '../alignment/mistakes';
import { NONE } from '../alignment/pairing';
import { DEFAULT_RULES, type Rules } from '../exercise/rules';
import type { Language } from '../language/language';
import { sum } from '../learning/metrics';
import { Refusal } from '../refusal';
import { toSentence, type Sentence } from '../text/words';
import { cutAlike } from './cuts';
import { Marker, type Marking } from './marker';

/** About a sentence of a free answer, marked against the same stretch of the correction. */
export interface Stretch {
  /** Where `marking.answer.text` starts in the whole answer. */
  readonly offset: number;
  readonly marking: Marking;
  readonly marker: Marker;
}

export interface Corrected {
  /** From 0 to 1: one less the deductions for each word of the correction. */
  readonly score: number;
  /** In order. Together they cover the answer. */
  readonly stretches: readonly Stretch[];
}

/** Marks a free answer against the teacher's correction of it. Both may be of any length. */
export function markCorrected(
  answer: string,
  correction: string,
  language: Language,
  rules: Readonly<Rules> = DEFAULT_RULES,
): Corrected {
  const [written, expected] = [answer, correction].map((text) => toSentence(text, (word) => language.lettersOf(word)));
  if (expected.words.length === 0) throw new Refusal('The correction has no words.');

  const cuts = cutAlike(written, expected);
  const stretches = cuts.slice(1).map((end, at): Stretch => {
    const start = cuts[at];
    const offset = at === 0 ? 0 : placeOf(written, start.written);
    const text = answer.slice(offset, at === cuts.length - 2 ? undefined : placeOf(written, end.written));
    const target = correction.slice(placeOf(expected, start.expected), placeOf(expected, end.expected));
    const marker = new Marker([target], language, { ...rules, grading: 'deductions' });
    return { offset, marker, marking: marker.targets.length > 0 ? marker.mark(text) : struckOut(text, marker) };
  });
  const deduction = sum(stretches.map(({ marking }) => marking.deduction));
  return { score: Math.max(0, 1 - deduction / expected.words.length), stretches };
}

const placeOf = ({ text, words }: Sentence, at: number) => (at === 0 ? 0 : (words.at(at)?.start ?? text.length));

/** A stretch of which the teacher kept nothing. */
function struckOut(text: string, marker: Marker): Marking {
  const answer = marker.read(text);
  const mistakes = answer.words.map((_, i): Mistake => ({ kind: 'extra', written: [i], expected: [] }));
  return {
    answer,
    target: marker.read(''),
    rank: 0,
    partners: answer.words.map(() => NONE),
    mistakes,
    deduction: totalDeduction(mistakes, marker.rules.penalties),
    score: 0,
  };
}
