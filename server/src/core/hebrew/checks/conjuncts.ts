import { agrees, isPlural, numberClashes } from '../lexicon/tag';
import type { Agreement } from '../reading';
import { bestAt, continues, holdsAt, isAdjective, isFinite, isNoun, mayBe, type Test, type Word } from './sentence';

const isSpeakerOrHearer = ({ person }: Agreement) => person === 1 || person === 2;
const isDative: Test = ({ lemma, tag }) => lemma === 'ל' && !!tag.suffix;

/**
 * Whether a verb after "and" may have another subject than the `earlier` verb has. Hebrew need not write one:
 * the first and second person show it in the verb (הלכתי לים ואכלנו), and "they" and "it" can be impersonal
 * (הזמנתי פיצה והביאו אותה, היא חזרה והיה חושך). A subject can also follow: היא רצה וכאבו לה הרגליים.
 */
export function mayChangeSubject(words: readonly Word[], index: number, earlier: Agreement): boolean {
  const hasDative = holdsAt(words, index + 1, isDative);
  const next = bestAt(words, index + (hasDative ? 2 : 1));
  const describesEarlier = next && isAdjective(next) && agrees(next.tag, earlier) && !hasDative;
  return mayBe(words[index], (verb) => {
    const { tag, lemma } = verb;
    if (!isFinite(verb) || !tag.number) return false;
    if (isSpeakerOrHearer(tag)) return tag.person !== earlier.person || numberClashes(tag, earlier);
    if (lemma === 'היה') return !describesEarlier || agrees(next.tag, tag);
    if (isPlural(tag) && tag.gender !== 'feminine' && (hasDative || isSpeakerOrHearer(earlier))) return true;
    return hasDative && !!next && isNoun(next) && continues(next) && agrees(next.tag, tag);
  });
}
