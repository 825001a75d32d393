import type { Edit } from './span';

/** Whether a cut before `at` would split a CRLF or a surrogate pair. */
const splits = (text: string, at: number) =>
  at > 0 && /^(\r\n|[\u{10000}-\u{10FFFF}])$/u.test(text.slice(at - 1, at + 1));

/** How far two texts agree, up to `limit`. Comparing them by halves is many times faster than by characters. */
function agreement(limit: number, agree: (from: number, to: number) => boolean): number {
  let [sure, most] = [0, limit];
  while (sure < most) {
    const middle = Math.ceil((sure + most) / 2);
    if (agree(sure, middle)) sure = middle;
    else most = middle - 1;
  }
  return sure;
}

/** The one smallest edit that turns `before` into `after`. */
export function changeBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let start = agreement(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  if (splits(before, start) || splits(after, start)) start--;
  const fromEnd = (text: string, from: number, to: number) => text.slice(text.length - to, text.length - from);
  let kept = agreement(shorter - start, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));
  if (kept > 0 && (splits(before, before.length - kept) || splits(after, after.length - kept))) kept--;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

/** Where the new text of a change ends, once it is made. */
export const endAfter = ({ start, text }: Omit<Edit, 'end'>): number => start + text.length;
