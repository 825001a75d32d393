import type { Fix } from '../../feedback/finding';
import type { Edit } from '../../text/span';
import type { Token } from '../analyser';
import { isProperNoun } from '../tags';
import { isCapitalised, isOpening, type Word } from '../tokens';
import { lookUp, type WordTable } from '../word-table';
import type { Article, Slot } from './slots';
import { indefiniteArticle } from './sound';

const capitalise = (word: string): string => word[0].toUpperCase() + word.slice(1);

const recase = ({ start }: Word, text: string): Edit => ({ start, end: start + 1, text });

/** The word at `index`, with the number after it if it is a currency sign. */
export const spokenAt = (words: readonly Word[], index: number): string =>
  words[index].text + ('$£€'.includes(words[index].text) ? (words.at(index + 1)?.text ?? '') : '');

/** `a`, `an` or `the`, as it would be written in the slot. */
export function spell(article: Exclude<Article, 'none'>, { tokens, first }: Slot): string {
  return article === 'a' && indefiniteArticle(spokenAt(tokens, first)) === 'an' ? 'an' : article;
}

export function replaceArticle(written: Word, article: string, next: Word): Fix {
  const shouted = (word: Word) => word.text === word.text.toUpperCase();
  const inCapitals = shouted(written) && (written.text.length > 1 || (shouted(next) && /^\p{L}{5}/u.test(next.text)));
  const text = inCapitals ? article.toUpperCase() : isCapitalised(written) ? capitalise(article) : article;
  return { title: `Change “${written.text}” to “${text}”`, edits: [{ start: written.start, end: written.end, text }] };
}

/** An article that opens the sentence takes over the capital, unless the next word always has one. */
export function insertArticle({ tokens, first }: Slot, article: string, capitalised: WordTable): Fix {
  const next = tokens[first];
  const opens = isOpening(tokens, first) && (isCapitalised(next) || (first === 0 && next.kind !== 'word'));
  const text = opens ? capitalise(article) : article;
  const title = `Add “${text}”`;
  if (!opens || keepsCapital(next, capitalised))
    return { title, edits: [{ start: next.start, end: next.start, text: `${text} ` }] };
  return { title, edits: [recase(next, `${text} ${next.text[0].toLowerCase()}`)] };
}

const keepsCapital = (token: Token, capitalised: WordTable): boolean =>
  isProperNoun(token.tag) || /^.+\p{Lu}/u.test(token.text) || lookUp(capitalised, token.hash) !== 0;

/** Takes one space away with the article, and never a line break or markup. Undefined where markup hugs it. */
export function removeArticle(text: string, written: Word, next: Word): Fix | undefined {
  const { start, end } = written;
  const spacesAfter = /^[^\S\r\n]*/.exec(text.slice(end, next.start))?.[0].length ?? 0;
  if (spacesAfter === 0 && !/[\r\n]/.test(text[end])) return undefined;
  const edits = [
    { start: spacesAfter === 0 && text[start - 1] === ' ' ? start - 1 : start, end: end + spacesAfter, text: '' },
  ];
  if (isCapitalised(written) && next.text === next.lower) edits.push(recase(next, next.text[0].toUpperCase()));
  return { title: `Remove “${written.text}”`, edits };
}
