import { withFinals } from '../../../src/core/hebrew/letters';
import { agreement } from '../../../src/core/hebrew/lexicon/tag';
import type { Binyan, Tense } from '../../../src/core/hebrew/reading';
import { suffixed, type Lexeme } from './lexeme';

/** How a regular active verb's present gives its passive: the stem, and what stands before it in the past. */
const PASSIVES: readonly { active: Binyan; passive: Binyan; present: RegExp; stem: string; past: string }[] = [
  { active: 'PIEL', passive: 'PUAL', present: /^מ(.)([^ו].*[^ה])$/, stem: '$1ו$2', past: '' },
  { active: 'HIFIL', passive: 'HUFAL', present: /^מ([^ו].?)י(.)$/, stem: 'ו$1$2', past: 'ה' },
];

const ENDINGS: readonly (readonly [Tense, code: string, ending: string])[] = [
  ['past', '3ms', ''],
  ['past', '3fs', 'ה'],
  ['past', '3cp', 'ו'],
  ['present', 'ms', ''],
  ['present', 'fs', 'ת'],
  ['present', 'mp', 'ים'],
  ['present', 'fp', 'ות'],
];

/** The third person of each regular verb's passive, whether or not anyone uses it. */
export function possiblePassives(verbs: readonly Lexeme[]): Lexeme[] {
  return verbs.flatMap(({ root, forms }) => {
    const active = forms.find(
      ({ tag }) => tag.tense === 'present' && tag.gender === 'masculine' && tag.number === 'singular',
    );
    const rule = PASSIVES.find((one) => one.active === active?.tag.binyan && one.present.test(active.form));
    if (!active || !rule) return [];
    const stem = withFinals(active.form.replace(rule.present, rule.stem));
    return {
      lemma: rule.past + stem,
      root,
      forms: ENDINGS.map(([tense, code, ending]) => ({
        form: suffixed((tense === 'past' ? rule.past : 'מ') + stem, ending),
        tag: { pos: 'VERB' as const, binyan: rule.passive, tense, ...agreement(code) },
      })),
    };
  });
}
