import { withoutFinals } from '../letters';
import { agreementCode, isPlural, type Tag } from '../lexicon/tag';
import type { LetterRole, Reading } from '../reading';
import type { Parse } from './parse';

const RADICALS = ['R1', 'R2', 'R3', 'R4'] as const;

type Endings = Partial<Record<string, RegExp>>;

const PRONOUN_ENDINGS: Endings = {
  '1cs': /י$/,
  '2ms': /ך$/,
  '2fs': /ך$/,
  '3ms': /ה?ו$/,
  '3fs': /ה$/,
  '1cp': /נו$/,
  '2mp': /כם$/,
  '2fp': /כן$/,
  '3mp': /((?<=^.|^של|^עי?מ|[יו])ה)?ם$/,
  '3fp': /((?<=^.|^של|^עי?מ|[יו])ה)?ן$/,
};
const PAST_ENDINGS: Endings = {
  '1cs': /תי$/,
  '2ms': /ת$/,
  '2fs': /ת$/,
  '3fs': /ה$/,
  '1cp': /נו$/,
  '2mp': /תם$/,
  '2fp': /תן$/,
  '3cp': /ו$/,
};
const FUTURE_ENDINGS: Endings = { '2fs': /י$/, '2cp': /ו$/, '3cp': /ו$/, '2fp': /נה$/, '3fp': /נה$/ };

const matched = (pattern: RegExp | undefined, text: string) => pattern?.exec(text)?.[0].length ?? 0;

/** How many letters at the end of the host are a pronoun. */
export const pronounLength = (host: string, { suffix }: Tag): number =>
  suffix ? matched(PRONOUN_ENDINGS[agreementCode(suffix)], host) : 0;

function inflectionalEnding(tag: Tag): RegExp | undefined {
  if (tag.tense === 'past') return PAST_ENDINGS[agreementCode(tag)];
  if (tag.tense === 'future' || tag.tense === 'imperative') return FUTURE_ENDINGS[agreementCode(tag)];
  if (tag.pos !== 'NOUN' && tag.pos !== 'ADJ' && tag.tense !== 'present') return undefined;
  if (tag.number === 'dual') return /י?ים$/;
  if (isPlural(tag)) return /(ים|ותי?|י)$/;
  return tag.gender === 'feminine' ? /(?<=..)[הת]$/ : undefined;
}

/**
 * Finds as many radicals in the stem as it shows, in order. Among equal matches the latest letters win, since
 * patterns add letters mostly at the front. The result has a stem position, or -1, for each radical.
 */
export function radicalPositions(stem: string, root: string): number[] {
  if (!root) return [];
  const earlier = root.slice(0, -1);
  const position = stem.lastIndexOf(root.slice(-1));
  const hidden = [...radicalPositions(stem, earlier), -1];
  if (position < 0) return hidden;
  const shown = [...radicalPositions(stem.slice(0, position), earlier), position];
  const found = (positions: number[]) => positions.filter((at) => at >= 0).length;
  return found(shown) > found(hidden) ? shown : hidden;
}

function stemRoles(stem: string, root: string): LetterRole[] {
  if (!root || root.length > RADICALS.length) return repeated('STEM', stem.length);
  const positions = radicalPositions(withoutFinals(stem), root);
  return Array.from(stem, (_, i) => (positions.includes(i) ? RADICALS[positions.indexOf(i)] : 'PATTERN'));
}

const repeated = (role: LetterRole, times: number) => new Array<LetterRole>(times).fill(role);

function hostRoles({ host, tag, entry }: Parse): LetterRole[] {
  const root = entry?.root ?? '';
  const pronoun = pronounLength(host, tag);
  const inflected = host.slice(0, host.length - pronoun);
  const ending = matched(inflectionalEnding(tag), inflected);
  const beginning = Number(tag.tense === 'future' || tag.tense === 'infinitive');
  return [
    ...repeated('INFL-PFX', beginning),
    ...stemRoles(inflected.slice(beginning, inflected.length - ending), root),
    ...repeated('INFL-SFX', ending),
    ...repeated('PRO-SFX', pronoun),
  ];
}

/** Spells a parse out in full. */
export function readingOf(surface: string, parse: Parse): Reading {
  const { prefix, host, lemma, tag, entry } = parse;
  const roles = hostRoles(parse);
  const doubledVav = surface.length - prefix.letters.length - host.length;
  return {
    surface,
    particles: prefix.particles,
    lemma,
    pos: tag.pos,
    ...Object.fromEntries(Object.entries<unknown>(tag).filter(([, value]) => value !== undefined)),
    ...(entry?.root && { root: entry.root }),
    roles: [...repeated('PARTICLE', prefix.letters.length), ...repeated(roles[0], doubledVav), ...roles],
    ...(!entry && /^[א-ת]/.test(surface) && { guessed: true }),
  };
}
