import type { Sentence, Token } from '../../../src/core/english/analyser';
import { findSlots, isPlural, type Slot } from '../../../src/core/english/articles/slots';
import { spell } from '../../../src/core/english/articles/fixes';
import { isAdjective, isCommonNoun, isVerb } from '../../../src/core/english/tags';
import { isArticle, isCapitalised } from '../../../src/core/english/tokens';
import { pick, type Random } from '../../../src/core/learning/random';
import type { M2Edit, M2Sentence } from '../../../src/formats/corpora/m2';

/** A learner's slip: how often it befalls a token that it applies to, and the words written in its place. */
interface Slip {
  readonly rate: number;
  readonly applies: (token: Token) => boolean;
  readonly write: (word: string, random: Random) => string[];
}

const PREPOSITIONS = 'in on at to for of with by from about'.split(' ');
const ENDINGS = ['', '', 's', 'ing', 'ed', 'ly', 'al', 'y'];
const LETTERS = 'aeioulnrstc'.split('');

const isPreposition = ({ tag, lower }: Token) => tag === 'IN' && PREPOSITIONS.includes(lower);
const isContentWord = ({ tag, text }: Token) =>
  text.length > 3 && (isCommonNoun(tag) || isAdjective(tag) || isVerb(tag));
const leaveOut = () => [];

function misspell(word: string, random: Random): string[] {
  const at = 1 + Math.floor(random() * (word.length - 1));
  return [word.slice(0, at) + pick(['', pick(LETTERS, random)], random) + word.slice(at + pick([0, 1, 1], random))];
}

/** Mistakes other than articles, which make a right article look wrong. */
const SLIPS: readonly Slip[] = [
  { rate: 0.05, applies: ({ tag }) => tag === 'NNS', write: (word) => [word.replace(/ies$/, 'y').replace(/s$/, '')] },
  { rate: 0.015, applies: ({ tag }) => tag === 'NN', write: (word) => [`${word}s`] },
  { rate: 0.03, applies: isContentWord, write: misspell },
  {
    rate: 0.03,
    applies: isContentWord,
    write: (word, random) => [word.replace(/(ing|ed|s|ly|al|ful|ness|ment|ion|y)$/, '') + pick(ENDINGS, random)],
  },
  { rate: 0.06, applies: isPreposition, write: (_, random) => [pick(PREPOSITIONS, random)] },
  { rate: 0.025, applies: isPreposition, write: leaveOut },
  { rate: 0.01, applies: ({ tag }) => isVerb(tag), write: (word, random) => [word, pick(PREPOSITIONS, random)] },
  { rate: 0.03, applies: ({ tag }) => tag === 'PRP$', write: (_, random) => pick([[], ['the']], random) },
  { rate: 0.2, applies: ({ tag }) => tag === 'POS' || tag === ',', write: leaveOut },
  { rate: 0.1, applies: ({ tag }) => tag === 'NNP', write: (word) => [word.toLowerCase()] },
  { rate: 0.01, applies: ({ tag }) => isCommonNoun(tag), write: (word) => [word[0].toUpperCase() + word.slice(1)] },
  { rate: 0.1, applies: ({ lower }) => /^\w+-\w+$/.test(lower), write: (word) => word.split('-') },
  { rate: 0.008, applies: ({ kind }) => kind === 'word', write: leaveOut },
];
/** How often a word is replaced by another with its tag, as a learner picks the wrong one. */
const WRONG_WORD = 0.03;

/** How often each article is written in place of another. Omissions lead, as in the paper's table 5. */
const ARTICLE_SLIPS = {
  a: { none: 0.08, the: 0.02 },
  the: { none: 0.05, a: 0.008 },
  noneInObject: { the: 0.055, a: 0.07 },
  noneInSingular: { the: 0.055, a: 0.02 },
  noneInPlural: { the: 0.02, a: 0.005 },
  noneInName: { the: 0.02, a: 0.002 },
};

/** Learners take an uncountable object for a countable one most of all: `give an advice`. */
function bareKindOf({ tokens, before, head }: Slot): keyof typeof ARTICLE_SLIPS {
  if (!isCommonNoun(tokens[head].tag)) return 'noneInName';
  if (isPlural(tokens[head])) return 'noneInPlural';
  return before >= 0 && isVerb(tokens[before].tag) ? 'noneInObject' : 'noneInSingular';
}

/** Rewrites native sentences with learners' kinds of mistakes, and records the corrections as a corpus would. */
export class SimulatedLearner {
  private readonly lastWordByTag = new Map<string, string>();

  constructor(private readonly random: Random) {}

  write({ tokens, bare }: Sentence): M2Sentence {
    const slots = new Map(
      findSlots(tokens, bare).map((slot) => [(slot.article ?? slot.tokens[slot.first]).start, slot]),
    );
    const written: string[] = [];
    const edits: M2Edit[] = [];
    const put = (words: readonly string[], correction: readonly string[]) => {
      const start = written.length;
      written.push(...words);
      if (words.join(' ') !== correction.join(' '))
        edits.push({ start, end: written.length, type: 'simulated', correction });
    };
    for (const [i, token] of tokens.entries()) {
      const slot = slots.get(token.start);
      const article = slot && this.wrongArticle(slot);
      if (isArticle(tokens, i)) {
        put(article ?? [token.text], [token.text]);
        continue;
      }
      if (article) put(article, []);
      const movesInside = article && i === 0 && !token.tag.startsWith('NNP');
      put(
        this.wrongWords(token).map((word) => (movesInside ? word.toLowerCase() : word)),
        [token.text],
      );
    }
    if (written.length > 0 && isCapitalised(tokens[0]))
      written[0] = written[0].charAt(0).toUpperCase() + written[0].slice(1);
    return { tokens: written, annotations: new Map([[0, edits]]) };
  }

  private wrongArticle(slot: Slot): string[] | undefined {
    const { determiner } = slot;
    if (determiner === 'possessive' || determiner === 'other') return undefined;
    const rates = ARTICLE_SLIPS[determiner === 'none' ? bareKindOf(slot) : determiner];
    let chance = this.random();
    for (const [article, rate] of Object.entries(rates)) {
      if ((chance -= rate) < 0) return article === 'a' || article === 'the' ? [spell(article, slot)] : [];
    }
    return undefined;
  }

  private wrongWords(token: Token): string[] {
    const other = this.lastWordByTag.get(token.tag);
    if (isContentWord(token)) this.lastWordByTag.set(token.tag, token.lower);
    if (other && isContentWord(token) && this.random() < WRONG_WORD) return [other];
    const slip = SLIPS.find(({ rate, applies }) => applies(token) && this.random() < rate);
    return slip ? slip.write(token.text, this.random) : [token.text];
  }
}
