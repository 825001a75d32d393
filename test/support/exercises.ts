import assert from 'node:assert/strict';
import { english } from '../../server/src/core/english/exercise/language';
import { parsePattern, spellOut } from '../../server/src/core/exercise/alternatives';
import { DEFAULT_RULES } from '../../server/src/core/exercise/rules';
import { findingsOf } from '../../server/src/core/feedback/answer';
import { HebrewLanguage } from '../../server/src/core/hebrew/exercise/language';
import { anyLanguage } from '../../server/src/core/language/any-language';
import { Marker } from '../../server/src/core/scoring/marker';
import { applyEdits } from '../../server/src/core/text/span';
import { hebrew } from './hebrew';
import { expectFindings } from './marked';

export const languages = {
  he: new HebrewLanguage('he', hebrew),
  'he-Latn': new HebrewLanguage('he-Latn', hebrew),
  en: english,
  de: anyLanguage('de'),
};

/** An exercise with these `=` lines, and the things that tests ask of it. */
export function exercise(tag, lines, { notes = [], ...rules } = {}) {
  const correct = [lines].flat().flatMap((line) => spellOut(parsePattern(line)));
  const marker = new Marker(correct, languages[tag], { ...DEFAULT_RULES, ...rules }, notes);
  const check = (answer, unfinished = false) => findingsOf(marker.mark(answer, unfinished), marker);
  return {
    marker,
    check,
    score: (answer) => marker.mark(answer).score,
    expect: (marked, fixed?) => expectFindings(check, marked, fixed),
    /** Applies one fix after another, chosen by `choose`, until nothing is found. */
    mend(answer, choose = (findings) => findings[0]) {
      for (let step = 0; step < 100; step++) {
        const findings = check(answer);
        if (findings.length === 0) return answer;
        answer = applyEdits(answer, choose(findings).fixes[0].edits);
      }
      assert.fail(`The fixes do not end: ${answer}`);
    },
  };
}

/** A message or explanation without its direction marks. */
export const plain = (value) => (typeof value === 'string' ? value : JSON.stringify(value)).replace(/\p{Cf}/gu, '');
