import { prefixSpelled } from './analysis/prefixes';
import { withFinals, withoutFinals } from './letters';
import type { Agreement, LetterRole, Particle, PartOfSpeech, Reading } from './reading';

/** Hebrew's closed sets of affixes, written without final letters. */
export const VERB_PREFIXES = ['א', 'ת', 'י', 'נ'];
export const ENDINGS = ['ימ', 'יימ', 'ות', 'יות', 'ית', 'ה', 'ת', 'י', 'ו', 'תי', 'נו', 'תמ', 'תנ', 'נה'];
export const PRONOUN_SUFFIXES = ['י', 'כ', 'ו', 'ה', 'נו', 'כמ', 'כנ', 'מ', 'נ', 'המ', 'הנ'];

const SHORTEST_STEM = 3;

/** Only these are taken for granted in an unknown word: מ, כ, ל and ש start too many stems. */
const LIKELY_PARTICLES = ['וה', 'וב', 'שה', 'מה', 'ו', 'ה', 'ב'];

const LIKELY_ENDINGS: readonly (readonly [string, Agreement])[] = [
  ['ימ', { gender: 'masculine', number: 'plural' }],
  ['ות', { number: 'plural' }],
  ['ית', { gender: 'feminine', number: 'singular' }],
  ['תי', {}],
  ['נו', {}],
  ['ה', {}],
  ['ו', {}],
  ['ת', {}],
  ['י', {}],
];

export function particle(form: string): Particle {
  const kinds: Partial<Record<string, PartOfSpeech>> = { ו: 'CCONJ', ה: 'DET' };
  return { form, pos: kinds[form] ?? (form.endsWith('ש') ? 'SCONJ' : 'ADP') };
}

/** A cautious reading from the closed sets alone, for when the model cannot be loaded. */
export function guessReading(surface: string): Reading {
  const front =
    LIKELY_PARTICLES.find((run) => surface.startsWith(run) && surface.length - run.length >= SHORTEST_STEM) ?? '';
  const rest = withoutFinals(surface.slice(front.length));
  const [ending, agreement] = LIKELY_ENDINGS.find(
    ([end]) => rest.endsWith(end) && rest.length - end.length >= SHORTEST_STEM - 1,
  ) ?? ['', {}];
  const roles = Array.from({ length: surface.length }, (_, at): LetterRole => {
    if (at < front.length) return 'PARTICLE';
    return at < surface.length - ending.length ? 'STEM' : 'INFL-SFX';
  });
  return {
    surface,
    particles: prefixSpelled(front)?.particles ?? [],
    lemma: withFinals(rest),
    pos: 'X',
    ...agreement,
    roles,
    guessed: true,
  };
}
