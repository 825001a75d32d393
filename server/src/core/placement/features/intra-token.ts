import type { Mistake } from '../../alignment/mistakes';
import { toLatin } from '../../hebrew/transliteration';
import type { Vector } from '../../learning/memory';
import { isCapitalised, type Word } from '../../text/words';
import { agreementCode, EMPTY, morphemeAt } from './morphemes';
import type { Marked, TokenPair } from './tokens';

/** The paper's table 1. */
export const INTRA_TOKEN = [
  'Preceding POS',
  'Current POS',
  'Per.Gen.Num.',
  'Left Context (2)',
  'Left Context (1)',
  'Source String',
  'Target String',
  'Anomaly',
  'Right Context (1)',
  'Right Context (2)',
  'Following POS',
].map((name) => ({ name, numeric: false }));

export const isInsideWord = ({ kind }: Mistake): boolean => kind === 'spelling' || kind === 'form';

/** Without an analysis the letters are the context, but not those of what may be a name, since a model keeps them. */
const unanalysed = ({ text, letters }: Word) => (isCapitalised(text) ? Array.from(letters, () => 'STEM') : letters);

/** A vector for each stretch of letters in which a word differs from the key's. */
export function intraTokenVectors({ marking, marker }: Marked, { expected }: TokenPair): Vector[] {
  const shown = (letters: string) => (marker.language.tag === 'he-Latn' ? toLatin(letters) : letters) || EMPTY;
  return marking.mistakes.filter(isInsideWord).flatMap(({ difference, expected: [j] }) => {
    const word = expected.words[j];
    const tags = [expected.before(j), ...expected.tags[j], expected.from(j + 1)];
    const slots: ArrayLike<string | undefined> = word.reading?.roles ?? unanalysed(word);
    const slot = (letter: number) => slots[letter] ?? EMPTY;
    return (difference?.edits ?? []).map((edit) => {
      const [start, end] = [edit.expectedAt, edit.expectedAt + edit.expected.length];
      const morpheme = 1 + morphemeAt(word, start);
      const [source, target] = [shown(edit.written), shown(edit.expected)];
      return [
        tags[morpheme - 1],
        tags[morpheme],
        agreementCode(morpheme === tags.length - 2 ? word.reading : undefined),
        slot(start - 2),
        slot(start - 1),
        source,
        target,
        `${source}→${target}`,
        slot(end),
        slot(end + 1),
        tags[morpheme + 1],
      ];
    });
  });
}
