import * as is from '../../../src/core/hebrew/checks/sentence';
import { HOMOPHONES } from '../../../src/core/hebrew/checks/homophones';
import { withFinals, withoutFinals } from '../../../src/core/hebrew/letters';
import { single, type Planter } from './bed';

/** Misspells a word at each letter. */
export const misspelling =
  (slip: (letter: string, next: string, place: number) => string[], span = 1): Planter =>
  ({ words, vocabulary }, at) => {
    const { text, best } = words[at];
    if (!/^[א-ת]{3,}$/.test(text) || !best.entry || is.isName(best)) return [];
    const letters = withoutFinals(text);
    const texts = Array.from(letters).flatMap((letter, i) =>
      i < best.prefix.letters.length
        ? []
        : slip(letter, letters.charAt(i + 1), i).map((wrong) =>
            withFinals(letters.slice(0, i) + wrong + letters.slice(i + span)),
          ),
    );
    return single(
      at,
      texts.filter((wrong) => !vocabulary.has(wrong)),
    );
  };

export const within = (groups: readonly string[]) => (letter: string) =>
  groups.filter((group) => group.includes(letter)).flatMap((group) => Array.from(group));

export const vowelSlip = (letter: string, next: string, place: number) => {
  if (!next) return 'אע'.includes(letter) ? ['', ''] : [];
  if (place === 0 && 'וי'.includes(letter)) return [];
  return 'ויא'.includes(letter) && place > 0
    ? ['', '', '']
    : 'וי'.includes(next)
      ? []
      : [letter + 'י', letter + (place % 2 ? 'ו' : 'א')];
};

export const homophone: Planter = ({ words }, at) => single(at, HOMOPHONES.includes(words[at].text) ? HOMOPHONES : []);

export const finalLetter: Planter = ({ words }, at) =>
  single(at, words[at].best.entry ? [withoutFinals(words[at].text)] : []);
