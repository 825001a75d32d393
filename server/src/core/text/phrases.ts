/** `1 word`, `2 words`. */
export const counted = (count: number, noun: string): string =>
  `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const ALL = new Intl.ListFormat('en-GB');
const ANY = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** `a, b and c`. */
export const allOf = (items: Iterable<string>): string => ALL.format(items);

/** `a, b or c`. */
export const anyOf = (items: Iterable<string>): string => ANY.format(items);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
