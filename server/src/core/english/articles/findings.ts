import type { Block, Finding, Fix } from '../../feedback/finding';
import { spanOver } from '../../text/span';
import type { Word } from '../tokens';
import type { WordTable } from '../word-table';
import { insertArticle, removeArticle, replaceArticle, spell } from './fixes';
import type { ArticleProbabilities } from './outcomes';
import type { Reason } from './reasons';
import type { Article } from './slots';
import type { Suspect } from './suspects';

/** A missing article's runner-up is offered too when it is at least this likely. */
const WOULD_ALSO_DO = 0.15;

/** What each article is for. It stands in where no particular reason is sure. */
const USES: Record<Article, readonly Block[]> = {
  a: ['We use “a” or “an” for one thing that is new to the reader.', { example: 'There is a park near my house.' }],
  the: ['We use “the” when the reader can tell which one we mean.', { example: 'Please close the door.' }],
  none: ['Many nouns need no article when we mean them in general.', { example: 'Life is short.' }],
};

/** Tells the writer about a disputed article. Undefined if no safe fix exists. */
export function toFinding(
  suspect: Suspect,
  reason: Reason | undefined,
  text: string,
  capitalised: WordTable,
): Finding | undefined {
  const { slot, proposed, probabilities } = suspect;
  const next = slot.tokens[slot.first];
  const phrase = joinWords(slot.tokens.slice(slot.first, slot.head + 1));
  const teaching = reason
    ? [reason.text, { example: reason.example }]
    : ['This is what English writers usually do with these words.', ...USES[proposed]];
  const finding = (
    code: Finding['code'],
    message: string,
    fixes: readonly Fix[],
    advice: readonly Block[] = [],
  ): Finding => ({
    ...(slot.article ? spanOver(slot.article) : spanOver(next, slot.tokens[slot.head])),
    code,
    severity: 'warning',
    message,
    explanation: [...teaching, ...advice, probabilityTable(probabilities)],
    fixes,
  });

  if (proposed === 'none') {
    const fix = slot.article && removeArticle(text, slot.article, next);
    return fix && finding('en.article.extra', `“${phrase}” needs no article here.`, [fix]);
  }
  const article = spell(proposed, slot);
  if (slot.article) {
    const message = `Use “${article}”, not “${slot.article.lower}”, before “${phrase}”.`;
    return finding('en.article.wrong', message, [replaceArticle(slot.article, article, next)]);
  }
  const runnerUp = proposed === 'a' ? 'the' : 'a';
  const articles = probabilities[runnerUp] >= WOULD_ALSO_DO ? [article, spell(runnerUp, slot)] : [article];
  const choice = `Use “${spell('a', slot)}” if it is new to the reader. Use “the” if the reader knows which one.`;
  return finding(
    'en.article.missing',
    `“${phrase}” needs an article: ${articles.map((word) => `“${word}”`).join(' or ')}.`,
    articles.map((word) => insertArticle(slot, word, capitalised)),
    articles.length > 1 ? [choice] : [],
  );
}

/** The words on one line, without markup. */
const joinWords = (words: readonly Word[]): string =>
  words.map((word, i) => (i > 0 && words[i - 1].end < word.start ? ` ${word.text}` : word.text)).join('');

function probabilityTable({ a, the, none }: ArticleProbabilities): Block {
  const percent = (share: number) =>
    share < 0.005 ? 'under 1%' : share >= 0.995 ? 'over 99%' : `${Math.round(100 * share)}%`;
  return {
    table: [
      ['Article', 'How likely here'],
      ['a / an', percent(a)],
      ['the', percent(the)],
      ['no article', percent(none)],
    ],
  };
}
