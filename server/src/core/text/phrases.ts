/** `1 word`, `2 words`. */
export const counted = (count: number, noun: string): string =>
  `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const listed = (conjunction: string) => (items: Iterable<string>) => {
  const all = [...items];
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} ${conjunction} ${all[all.length - 1]}` : all.join('');
};

/** `a, b and c`. `Intl.ListFormat` would load its locale data on every start. */
export const allOf = listed('and');

/** `a, b or c`. */
export const anyOf = listed('or');

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
