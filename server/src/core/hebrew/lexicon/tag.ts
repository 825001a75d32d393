import { memoised } from '../../caching';
import type { Agreement, Reading } from '../reading';

/** The grammar of one form of a word, without its particles. */
export type Tag = Pick<Reading, 'pos' | 'person' | 'gender' | 'number' | 'tense' | 'binyan' | 'construct' | 'suffix'>;

const GENDERS = { m: 'masculine', f: 'feminine', c: 'common' } as const;
const NUMBERS = { s: 'singular', p: 'plural', d: 'dual' } as const;
const PERSONS = { 1: 1, 2: 2, 3: 3 } as const;

/** Reads the usual shorthand, of which any part may be left out: `3fs`, `mp`, `f`. */
export function agreement(code: string): Agreement {
  const named = <T>(values: Record<string, T>) => Object.entries(values).find(([key]) => code.includes(key))?.[1];
  const [person, gender, number] = [named(PERSONS), named(GENDERS), named(NUMBERS)];
  return { ...(person && { person }), ...(gender && { gender }), ...(number && { number }) };
}

export const agreementCode = ({ person, gender, number }: Agreement): string =>
  `${person ?? ''}${gender?.[0] ?? ''}${number?.[0] ?? ''}`;

/** A tag with every field present. The engine reads objects of one shape much faster than those of many. */
export function uniform({ pos, person, gender, number, tense, binyan, construct, suffix }: Tag): Tag {
  return { pos, person, gender, number, tense, binyan, construct, suffix };
}

/** What decides where a form can stand in a sentence: its tag without agreement and binyan. */
export const categoryOf = memoised(
  ({ pos, tense, construct, suffix }: Tag) => `${pos}${tense ?? ''}${construct ? '-' : ''}${suffix ? '+' : ''}`,
);

/** Equal for equal tags, and only for them. */
export const tagCode = (tag: Tag): string =>
  `${categoryOf(tag)} ${agreementCode(tag)} ${tag.binyan ?? ''} ${agreementCode(tag.suffix ?? {})}`;

export const isPlural = ({ number }: Agreement): boolean => number === 'plural' || number === 'dual';

export const genderClashes = (a: Agreement, b: Agreement): boolean =>
  (a.gender === 'masculine' && b.gender === 'feminine') || (a.gender === 'feminine' && b.gender === 'masculine');

export const numberClashes = (a: Agreement, b: Agreement): boolean =>
  a.number !== undefined && b.number !== undefined && isPlural(a) !== isPlural(b);

export const personClashes = (a: Agreement, b: Agreement): boolean =>
  a.person !== undefined && b.person !== undefined && a.person !== b.person;

export const agrees = (a: Agreement, b: Agreement): boolean =>
  !genderClashes(a, b) && !numberClashes(a, b) && !personClashes(a, b);
