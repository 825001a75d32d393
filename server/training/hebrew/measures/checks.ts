import { changed } from '../../../src/core/hebrew/checks/evidence';
import type { Change } from '../../../src/core/hebrew/checks/suspicion';
import { seededRandom, shuffle } from '../../../src/core/learning/random';
import { applyEdits, overlaps, type Edit, type Span } from '../../../src/core/text/span';
import type { Bed } from '../planting/bed';
import { plant, type ErrorKind } from '../planting/plant';

/** What a checker says of a text: where, and its preferred fix. */
export type Alarm = Span & { readonly fix?: readonly Edit[] };
export type Checker = (texts: readonly string[]) => Alarm[][];

export interface Planted {
  readonly correct: string;
  readonly wrong: string;
  /** The changed words, or the word after one that was taken out. */
  readonly span: Span;
}

const SEED = 2012;

function planted(tokens: readonly string[], changes: readonly Change[]): Planted {
  const upTo = (end: number) => changed(tokens.slice(0, end), changes).join(' ').length;
  const [first, last] = [changes[0], changes[changes.length - 1]];
  const span = { start: upTo(first.at) + Math.sign(first.at), end: upTo(last.at + (last.text ? 1 : 2)) };
  return { correct: tokens.join(' '), wrong: changed(tokens, changes).join(' '), span };
}

/** Up to `count` sentences, each with one mistake of the kind. */
export function plantedSentences(kind: ErrorKind, beds: readonly Bed[], count: number): Planted[] {
  const random = seededRandom(SEED);
  const sentences: Planted[] = [];
  for (const bed of shuffle([...beds], random)) {
    const changes = plant(kind, bed, random);
    if (changes)
      sentences.push(
        planted(
          bed.words.map(({ text }) => text),
          changes,
        ),
      );
    if (sentences.length === count) break;
  }
  return sentences;
}

/** Whether each mistake has an alarm on it, and whether that alarm's preferred fix gives back the very sentence. */
export function outcomes(check: Checker, sentences: readonly Planted[]): { caught: boolean; mended: boolean }[] {
  return check(sentences.map(({ wrong }) => wrong)).map((alarms, i) => {
    const { correct, wrong, span } = sentences[i];
    const alarm = alarms.find((found) => overlaps(found, span));
    return { caught: !!alarm, mended: !!alarm?.fix && applyEdits(wrong, alarm.fix) === correct };
  });
}
