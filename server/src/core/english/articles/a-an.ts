import type { Finding } from '../../feedback/finding';
import { spanOver } from '../../text/span';
import type { Sentence, Token } from '../analyser';
import { isAdjective, isAdverb, isNoun } from '../tags';
import { isArticle } from '../tokens';
import type { WordTable } from '../word-table';
import { replaceArticle, spokenAt } from './fixes';
import { kindOfNoun } from './nouns';
import { findSlots, PREDETERMINERS } from './slots';
import { indefiniteArticle } from './sound';

/** After these, “a” is a letter or a label, as in `option a`. */
const LABELS = new Set(['letter', 'option', 'point', 'part', 'section', 'variable', 'type', 'plan', 'vitamin', 'word']);
/** Words that no article stands before, though a tagger that has just seen one may think so. */
const NEVER_AFTER_ARTICLE = new Set(
  'a an the i is are and or of in on at as if it also then so not there here'.split(' '),
);

const opensPhrase = ({ tag, lower }: Token): boolean =>
  !NEVER_AFTER_ARTICLE.has(lower) &&
  (isNoun(tag) || isAdjective(tag) || isAdverb(tag) || ['VBG', 'VBN', 'CD', '$'].includes(tag));

/** After a noun or an adjective, “an” is mostly a slip for “and”: `tired an hungry`. */
function mayBeAnd(tokens: readonly Token[], index: number): boolean {
  if (index === 0 || tokens[index].lower !== 'an') return false;
  const { tag, lower } = tokens[index - 1];
  return (isNoun(tag) || isAdjective(tag)) && !PREDETERMINERS.has(lower);
}

/** `a useful advice` is no better than `an useful advice`. */
function takesNeither({ tokens, bare }: Sentence, article: Token, nouns: WordTable): boolean {
  const slot = findSlots(tokens, bare).find((each) => each.article === article);
  return slot !== undefined && ['uncountable', 'plural'].includes(kindOfNoun(slot, nouns));
}

/** Finds each “a” before a vowel sound, and each “an” before a consonant sound. */
export function checkSounds(sentence: Sentence, nouns: WordTable): Finding[] {
  const { tokens } = sentence;
  const findings: Finding[] = [];
  for (let i = 0; i < tokens.length - 1; i++) {
    const { lower } = tokens[i];
    if ((lower !== 'a' && lower !== 'an') || !isArticle(tokens, i)) continue;
    const next = tokens[i + 1];
    const word = spokenAt(tokens, i + 1);
    const right = indefiniteArticle(word);
    if (right === 'either' || right === lower || next.kind === 'opaque' || !opensPhrase(next)) continue;
    if (i > 0 && (tokens[i - 1].kind === 'opaque' || LABELS.has(tokens[i - 1].lower))) continue;
    // “An other” and “a other” are slips for “another”.
    if (next.lower === 'other') continue;
    if (mayBeAnd(tokens, i) || takesNeither(sentence, tokens[i], nouns)) continue;
    findings.push({
      ...spanOver(tokens[i]),
      code: 'en.article.a-an',
      severity: 'warning',
      message: `Use “${right}”, not “${lower}”, before “${word}”.`,
      explanation: [
        `“${word}” starts with a ${right === 'an' ? 'vowel' : 'consonant'} sound, so use “${right}”. The sound is important, not the letter.`,
        { example: right === 'an' ? 'I ate an apple an hour ago.' : 'She has a job at a university.' },
      ],
      fixes: [replaceArticle(tokens[i], right, next)],
    });
  }
  return findings;
}
