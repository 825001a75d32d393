import type { Block } from '../../feedback/finding';
import type { Disorder } from '../../language/language';
import { quoted } from '../../text/bidi';
import type { Reading } from '../reading';
import type { Show } from './describe';

const hasArticle = ({ particles }: Reading) => particles.some(({ form }) => form === 'ה');
const takesOnlyArticle = ({ particles }: Reading) => particles.every(({ form }) => form === 'ה');

/** Hebrew allows many orders, so these are only the few neighbours that can never be turned round or parted. */
export function brokenRule({ first, second, reversed, follower }: Disorder, show: Show): Block[] | undefined {
  const [a, b] = [first.reading, second.reading];
  if (!a || !b || a.guessed || b.guessed) return undefined;
  const rule = (text: string, example: string) => [text, { example: show(example) }];

  if (a.pos === 'NOUN' && a.construct && (b.pos === 'NOUN' || b.pos === 'PROPN') && takesOnlyArticle(b)) {
    return rule(
      'Two nouns in a construct phrase (“glass of water”) stay together, and the main one comes first.',
      'כוס מים',
    );
  }
  if (reversed && a.pos === 'NOUN' && b.pos === 'ADJ' && takesOnlyArticle(b) && hasArticle(a) === hasArticle(b)) {
    return rule('In Hebrew an adjective comes after its noun: “a city beautiful”.', 'עיר יפה');
  }
  if (reversed && a.lemma === 'לא' && b.pos === 'VERB') {
    return rule(`${quoted(show('לא'))} comes before the verb that it negates.`, 'אנחנו לא שרים');
  }
  const stranded =
    follower === 'nothing' ||
    (follower !== 'unknown' && follower.reading?.pos === 'VERB' && follower.reading.tense === 'past');
  if (a.pos === 'ADP' && !a.suffix && stranded && (b.pos === 'NOUN' || b.pos === 'PROPN')) {
    return rule('A preposition comes directly before its noun.', 'על הגג');
  }
  return undefined;
}
