import { quoted } from '../../text/bidi';
import { type Parse } from '../analysis/parse';
import { changedPrefix, joined, splits, swallowsArticle } from '../analysis/prefixes';
import { magnitude } from '../lexicon/usage';
import { isNoun } from './sentence';
import { replacing, type Rule } from './suspicion';

/** A word with this log count is taken as it stands. */
const FAMILIAR = 3;

/** ה where a word cannot have it: after ב, כ or ל, or on a noun that has a pronominal suffix. */
export const impossibleArticle: Rule = ({ words, parser, usage }, index) => {
  const { text, best } = words[index];
  if (best.prior > FAMILIAR || !/^.{0,4}ה../.test(text)) return;
  for (const { prefixes, host } of splits(text)) {
    const prefix = prefixes.find(({ article }) => article === 'none');
    if (!prefix || !host.startsWith('ה')) continue;
    const swallowed = swallowsArticle(prefix.preposition);
    const shorter = joined(changedPrefix(prefix, { article: 'none' }), host.slice(1));
    const isMeant = (parse: Parse) =>
      parse.prefix.letters === prefix.letters &&
      ((swallowed && parse.prefix.article === 'definite') || (isNoun(parse) && !!parse.tag.suffix));
    const readings = swallowed || !best.entry ? parser.known(shorter) : [];
    const meant = (swallowed ? readings : readings.slice(0, 1)).find(isMeant);
    if (!meant || (best.entry && best.prior > meant.prior)) continue;
    const message = meant.tag.suffix
      ? `${quoted(meant.host)} is definite already, and takes no ה.`
      : `The article ה is not written after ${quoted(prefix.preposition)}.`;
    const explanation = meant.tag.suffix
      ? ['An ending such as “my” or “his” makes a noun definite by itself.', { example: 'ספרו = הספר שלו' }]
      : [
          'The prepositions ב, כ and ל swallow the article. Only their vowel shows it: ba-bayit, “in the house”.',
          { example: 'ב + הבית = בבית' },
        ];
    return {
      rule: 'impossible article',
      first: index,
      last: index,
      clues: {
        suffix: !!meant.tag.suffix,
        known: best.entry?.form === best.host,
        pos: best.tag.pos,
        lead: meant.prior - best.prior,
        [meant.tag.suffix ? 'suffixed' : 'plain']: meant.prior,
        seen: magnitude(usage, 'word', text),
      },
      repairs: replacing(index, [shorter]),
      lesson: () => ({ code: 'he.definiteness', message, explanation }),
    };
  }
  return undefined;
};
