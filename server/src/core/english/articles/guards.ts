import type { EnglishAnalyser } from '../analyser';
import { isNoun } from '../tags';
import { isCapitalised, isOpening, isQuote } from '../tokens';
import { isPlural, opensOneOf, PREDETERMINERS } from './slots';
import type { Suspect } from './suspects';

/** Spots a kind of phrase that the classifier misjudges, however sure it is. */
type Doubt = (suspect: Suspect, analyser: EnglishAnalyser) => boolean;

/** The chunker takes these for the head in `in the future everyone will`, where a comma is left out. */
const INDEFINITE_PRONOUN = /^(every|some|any|no)(one|body|thing)$/;

const hasUnclearEdges: Doubt = ({ slot }) => slot.parted || INDEFINITE_PRONOUN.test(slot.tokens[slot.head].lower);

/** Read as written, the phrase ends elsewhere, or starts earlier: `a playing area` is not `playing [area]`. */
const readsOtherwise: Doubt = ({ slot, sentence: { tokens, phrases } }) => {
  const phrase = phrases.find(({ head }) => tokens[head].start === slot.tokens[slot.head].start);
  if (!phrase) return isNoun(slot.tokens[slot.head].tag);
  const { start } = slot.article ?? slot.tokens[slot.first];
  const modifiers = tokens.slice(phrase.first, phrase.head);
  return modifiers.some((token) => token.start < start && !PREDETERMINERS.has(token.lower));
};

const touchesOpaqueOrQuote: Doubt = ({ slot: { tokens, before, head } }) => {
  const from = Math.max(before, 0);
  return tokens.slice(from, head + 2).some(({ kind }) => kind === 'opaque') || tokens.slice(from, head).some(isQuote);
};

const hasUnknownHead: Doubt = ({ slot }, analyser) => !analyser.knows(slot.tokens[slot.head]);

/** A capital article inside a sentence belongs to a title. */
const opensTitle: Doubt = ({ slot: { article }, sentence: { tokens } }) => {
  const index = tokens.findIndex(({ start }) => start === article?.start);
  return index >= 0 && isCapitalised(tokens[index]) && !isOpening(tokens, index);
};

/** The tagger takes nearly every word in capitals for a name. */
const isInCapitals: Doubt = ({ sentence }) => sentence.tokens.every(({ text }) => text === text.toUpperCase());

/** `an other`, `other day` and `now a days` are slips in spelling or word choice. */
const isSplitWord: Doubt = ({ slot, written }) =>
  written !== 'the' && /^(other|days)$/.test(slot.tokens[slot.first].lower);

/** `the two hours`, `the other shows`, `the 5th of May` and `the more, the better` are right, or wrong in another way. */
const countsOrCompares: Doubt = ({ slot, written }) => {
  const { tag, lower } = slot.tokens[slot.first];
  if (opensOneOf(slot)) return false;
  return written === 'the' && (/^(CD|JJR|RBR)$/.test(tag) || /^(\d|(others?|many|few)$)/.test(lower));
};

/** In `very surprise` the word has the wrong form, and `most of people` may as well lose its `of`. */
const hasBetterRepair: Doubt = ({ slot: { tokens, before }, written }) => {
  const wordsBefore = tokens.slice(Math.max(before - 1, 0), before + 1).map(({ lower }) => lower);
  return written === 'none' && /\b(very|really|so|too|(most|some|many) of)$/.test(wordsBefore.join(' '));
};

/** Native writers share one article between `the cups and plates`, but it is no mistake to repeat it. */
const repeatsArticle: Doubt = ({ slot: { tokens, before, head }, written, proposed }) => {
  const mayStand = written === 'the' || !isPlural(tokens[head]);
  return proposed === 'none' && mayStand && before > 0 && /^(and|or)$/.test(tokens[before].lower);
};

/** `both the answers` is as right as `both answers`. */
const followsBoth: Doubt = ({ slot: { tokens, before }, written }) =>
  written === 'the' && before >= 0 && tokens[before].lower === 'both';

/** `people admire singer's voice` is as likely to be about singers. */
const isPossessor: Doubt = ({ slot: { tokens, head }, proposed }) =>
  proposed === 'a' && tokens.at(head + 1)?.tag === 'POS';

const DOUBTS = [
  hasUnclearEdges,
  readsOtherwise,
  touchesOpaqueOrQuote,
  hasUnknownHead,
  opensTitle,
  isInCapitals,
  isSplitWord,
  countsOrCompares,
  hasBetterRepair,
  repeatsArticle,
  followsBoth,
  isPossessor,
];

export const isCheckable = (suspect: Suspect, analyser: EnglishAnalyser): boolean =>
  !DOUBTS.some((applies) => applies(suspect, analyser));
