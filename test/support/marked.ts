import assert from 'node:assert/strict';
import { applyEdits, bySource } from '../../server/src/core/text/span';

/** Takes the markers out of `She is «en.article.missing teacher».` */
export const unmarked = (text) => text.replace(/«\S+ |»/g, '');

/** Writes findings into their text as `«code words»`. */
export function marked(text, findings) {
  const markers = findings.toSorted(bySource).flatMap(({ start, end, code }) => [
    { start, end: start, text: `«${code} ` },
    { start: end, end, text: '»' },
  ]);
  return applyEdits(text, markers);
}

/** Asserts that `check` finds just what `expected` marks and, given `fixed`, that the first finding's fix leads there. */
export function expectFindings(check, expected, fixed?) {
  const text = unmarked(expected);
  const findings = check(text);
  assert.equal(marked(text, findings), expected);
  if (fixed !== undefined) assert.equal(applyEdits(text, findings[0].fixes[0].edits), fixed);
  return findings;
}
