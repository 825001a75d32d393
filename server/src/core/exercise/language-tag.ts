import { Refusal } from '../refusal';
import { quoted } from '../text/bidi';
import { nameKey } from '../text/words';

const NAMES = new Map([
  ['hebrew', 'he'],
  ['עברית', 'he'],
  ['english', 'en'],
]);

/** The tag of a key that does not say its language. */
export const UNKNOWN_LANGUAGE = 'und';

/** Reads a BCP 47 tag, and keeps what matters to Seder: `he`, `he-Latn`, `en` or another language. */
export function readLanguage(text: string): string {
  const tag = NAMES.get(nameKey(text)) ?? nameKey(text).replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/.test(tag)) {
    throw new Refusal(`${quoted(text)} is not a language tag. Use he, he-Latn, en, or another such as de.`);
  }
  const { language = tag, script } = new Intl.Locale(tag) as Partial<Intl.Locale>;
  return language === 'he' && script === 'Latn' ? 'he-Latn' : language;
}

export const isHebrew = (tag: string): boolean => tag === 'he' || tag === 'he-Latn';

/** The paper's five levels for Hebrew, and the CEFR's otherwise. */
export const defaultLevels = (tag: string): readonly string[] =>
  isHebrew(tag) ? ['100', '150', '200', '250', '300+'] : ['A1', 'A2', 'B1', 'B2', 'C1', 'C2'];
