import { anyLanguage } from '../../language/any-language';
import type { Difference, Language, Lesson } from '../../language/language';
import { editsIn, misspelling } from '../../language/spelling';
import { quoted } from '../../text/bidi';
import type { Word } from '../../text/words';
import { areForms, areHomophones, isFunctionWord } from '../families';
import { freeMoves } from './free-moves';

const isArticle = ({ letters }: Word) => letters === 'a' || letters === 'an' || letters === 'the';

const withoutThousands = (word: string) => (/^\d{1,3}(,\d{3})+$/.test(word) ? word.replaceAll(',', '') : word);

const CHOOSING =
  'Use “a” or “an” for one thing that is new to the reader, and “the” when the reader knows which one you mean. ' +
  'Most names, and things in general, have no article.';
const CHOOSING_EXAMPLE = { example: 'I have a cat. The cat likes milk.' };

const ARTICLE_LESSONS = {
  missing: {
    code: 'en.article.missing',
    message: 'The teacher’s answer has an article here.',
    explain: () => [CHOOSING, CHOOSING_EXAMPLE],
  },
  extra: {
    code: 'en.article.extra',
    message: 'The teacher’s answer has no article here.',
    explain: () => [CHOOSING, CHOOSING_EXAMPLE],
  },
  wrong: {
    code: 'en.article.wrong',
    message: 'The teacher’s answer has another article here.',
    explain: () => [CHOOSING, CHOOSING_EXAMPLE],
  },
  form: {
    code: 'en.article.a-an',
    message: 'This article does not fit the sound that follows it.',
    explain: () => [
      'Use “an” before a vowel sound, and “a” before any other sound.',
      { example: 'an egg, an hour, a book, a university' },
    ],
  },
} satisfies Record<string, Lesson>;

function otherArticle(written: Word, expected: Word): Difference {
  const kind = written.letters === 'the' || expected.letters === 'the' ? 'wrong' : 'form';
  return { kind, edits: editsIn('stem', written, expected), lesson: () => ARTICLE_LESSONS[kind] };
}

const otherForm = (written: Word, expected: Word): Difference => ({
  kind: 'form',
  edits: editsIn('inflection', written, expected),
  lesson: () => ({
    code: 'word.form',
    message: `Check the form of ${quoted(written.text)}: the teacher’s answer has another form of this word.`,
    explain: () => [
      'English words change to show one or many (cat, cats), the time (go, went) and who is meant (I am, she is).',
    ],
  }),
});

const general = anyLanguage('en');

export const english: Language = {
  ...general,
  relate(written, expected) {
    const [a, b] = [written.letters, expected.letters];
    if (withoutThousands(a) === withoutThousands(b)) return 'same';
    if (isArticle(written) && isArticle(expected)) return otherArticle(written, expected);
    if (areHomophones(a, b)) return misspelling(written, expected);
    if (areForms(a, b)) return otherForm(written, expected);
    if (isFunctionWord(a) && isFunctionWord(b)) return 'unrelated';
    return general.relate(written, expected);
  },
  freeMoves,
  lessonFor: (kind, word) => (isArticle(word) ? ARTICLE_LESSONS[kind] : undefined),
  brokenRule: ({ first, reversed, follower }) =>
    isArticle(first) && (reversed || follower === 'nothing')
      ? ['An article comes first in its phrase, before any adjectives and the noun.', { example: 'the old house' }]
      : undefined,
};
