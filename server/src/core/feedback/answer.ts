import { deductionFor, type Mistake } from '../alignment/mistakes';
import { inverse, NONE } from '../alignment/pairing';
import type { Lesson } from '../language/language';
import type { Marker, Marking } from '../scoring/marker';
import { quoted } from '../text/bidi';
import { counted } from '../text/phrases';
import { bySource, spanOver, type Span } from '../text/span';
import { correction, placeFor, textOf } from './corrections';
import type { Block, Finding } from './finding';

/** A finding in an answer to an exercise. */
export interface MarkedFinding extends Finding {
  readonly deduction: number;
}

/** Turns each mistake into a message, an explanation and a fix, with spans into the answer. Grades need no explanations. */
export function findingsOf(marking: Marking, marker: Marker, explained = true): MarkedFinding[] {
  return marking.mistakes
    .map((mistake): MarkedFinding => {
      const { start, end } = spanOf(mistake, marking);
      const { code, message, explain } = mistake.difference?.lesson() ?? lessonOf(mistake, marking, marker);
      const explanation = explained ? explain() : [];
      const fixes = [
        { title: fixTitle(mistake, marking), edits: correction(mistake, marking, marker.language.hasCapitals) },
      ];
      const severity = mistake.kind === 'variant' ? 'information' : 'warning';
      return {
        start,
        end,
        code,
        severity,
        message,
        explanation,
        fixes,
        deduction: deductionFor(mistake, marker.rules.penalties),
      };
    })
    .sort(bySource);
}

function spanOf({ kind, written, expected }: Mistake, marking: Marking): Span {
  const { text, words } = marking.answer;
  if (words.length === 0) return { start: 0, end: text.length };
  if (kind === 'missing') return words[Math.min(placeFor(expected[0], marking), words.length - 1)];
  if (kind === 'punctuation') return words[Math.max(0, written[0] - 1)];
  return spanOver(words[written[0]], words[written[written.length - 1]]);
}

const DIFFERS = 'The order differs from the teacher’s answers';
const MAY_BE_GOOD =
  'Your order may still be possible, but it is not one that the teacher listed. If you think it is right, ask.';

function lessonOf(mistake: Mistake, marking: Marking, marker: Marker): Lesson {
  const { kind, written, expected } = mistake;
  const { answer, target } = marking;
  const cite = (indices = written) => quoted(textOf(answer, indices));
  switch (kind) {
    case 'shift':
      return {
        code: 'order.shift',
        message: `${DIFFERS}: they have ${cite()} in another place.`,
        explain: () => orderExplanation(mistake, marking, marker),
      };
    case 'transposition':
      return {
        code: 'order.transposition',
        message: `${DIFFERS}: ${cite([written[0]])} and ${cite([written[1]])} have changed places.`,
        explain: () => orderExplanation(mistake, marking, marker),
      };
    case 'missing': {
      const side = placeFor(expected[0], marking) < answer.words.length ? 'before' : 'after';
      const what = expected.length > 1 ? `${counted(expected.length, 'word')} are` : 'A word is';
      return (
        (expected.length === 1 ? marker.language.lessonFor?.(kind, target.words[expected[0]]) : undefined) ?? {
          code: 'word.missing',
          message: answer.words.length > 0 ? `${what} missing ${side} this one.` : 'This answer has no words.',
          explain: () => [
            'The teacher’s answer says more here. Read the prompt again, and look for what you have not said yet.',
          ],
        }
      );
    }
    case 'extra':
      return (
        marker.language.lessonFor?.(kind, answer.words[written[0]]) ?? {
          code: 'word.extra',
          message: `${cite()} is a word too many here.`,
          explain: () => ['The teacher’s answer does without it. Read your sentence with the word left out.'],
        }
      );
    case 'punctuation':
      return {
        code: 'word.punctuation',
        message: `Check the punctuation ${written[0] > 0 ? 'after' : 'before'} this word.`,
        explain: () => ['In this exercise, punctuation counts.'],
      };
    case 'case':
      return {
        code: 'word.case',
        message: `Check the capital and small letters in ${cite()}.`,
        explain: () => ['In this exercise, capitals count.'],
      };
    default:
      return {
        code: 'word.wrong',
        message: `The teacher’s answer has another word in place of ${cite()}.`,
        explain: () => ['This is a different word, not just another form or spelling. Read the prompt again.'],
      };
  }
}

/** States a rule only where the move breaks one. */
function orderExplanation(
  { expected }: Mistake,
  { answer, target, partners }: Marking,
  { language, vocabulary }: Marker,
): Block[] {
  const writers = inverse(partners, target.words.length);
  for (const j of new Set(expected.flatMap((each) => [each - 1, each]))) {
    if (j < 0 || j + 1 === writers.length) continue;
    const [first, second] = [writers[j], writers[j + 1]];
    if (first === NONE || second === NONE || second === first + 1) continue;
    const next = partners[first + 1];
    const follower =
      first + 1 === answer.words.length ? 'nothing' : next === NONE ? 'unknown' : vocabulary.keyWord(target, next);
    const rule = language.brokenRule?.({
      first: vocabulary.keyWord(target, j),
      second: vocabulary.keyWord(target, j + 1),
      reversed: second === first - 1,
      follower,
    });
    if (rule) return [...rule];
  }
  return [MAY_BE_GOOD];
}

function fixTitle({ kind, written, expected }: Mistake, marking: Marking): string {
  const { answer, target } = marking;
  switch (kind) {
    case 'shift': {
      const place = placeFor(Math.min(...expected), marking);
      return `Move ${quoted(textOf(answer, written))} ${place > 0 ? `after ${quoted(answer.words[place - 1].text)}` : 'to the start'}`;
    }
    case 'transposition':
      return `Change to ${quoted(
        written
          .toReversed()
          .map((i) => answer.words[i].text)
          .join(' '),
      )}`;
    case 'missing':
      return `Add ${quoted(textOf(target, expected))}`;
    case 'extra':
      return `Remove ${quoted(textOf(answer, written))}`;
    case 'punctuation':
      return 'Use the teacher’s punctuation';
    default:
      return `Change to ${quoted(textOf(target, expected))}`;
  }
}
