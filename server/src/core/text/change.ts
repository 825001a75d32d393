import type { Edit } from './span';

/** Whether a cut before `at` would split a CRLF or a surrogate pair. */
const splits = (text: string, at: number) =>
  at > 0 && /^(\r\n|[\u{10000}-\u{10FFFF}])$/u.test(text.slice(at - 1, at + 1));

/** The one smallest edit that turns `before` into `after`. */
export function changeBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  if (splits(before, start) || splits(after, start)) start--;
  let kept = 0;
  while (kept < shorter - start && before.at(-kept - 1) === after.at(-kept - 1)) kept++;
  if (kept > 0 && (splits(before, before.length - kept) || splits(after, after.length - kept))) kept--;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}
