import { combine, hashText } from '../../learning/hash';
import type { Token } from '../analyser';
import { isCommonNoun, isProperNoun, isVerb, TAG_IDS } from '../tags';
import { isCapitalised, isOpening } from '../tokens';
import { lookUp, type WordTable } from '../word-table';
import type { Discourse } from './discourse';
import { countabilityOf, stemOf, stemText } from './nouns';
import { isPlural, type Determiner, type Slot } from './slots';

const NOTHING = -1;
/** How far from a phrase its verb is looked for. */
const VERB_REACH = 8;
const DETERMINER_IDS: Record<Determiner, number> = { a: 1, the: 2, none: 3, possessive: 4, other: 5 };
/** Adjectives that pick one thing out, as superlatives do. */
const SELECTING = new Set('same only first second third last next main whole following very other'.split(' '));

/**
 * What the classifier may know about a slot, each fact as a whole number. Nothing here depends on the slot's own
 * determiner or on its head's number.
 */
export function describeSlot(slots: readonly Slot[], index: number, discourse: Discourse, nouns: WordTable) {
  const slot = slots[index];
  const { tokens, before, first, head } = slot;
  const word = (i: number) => (i >= 0 && i < tokens.length ? tokens[i].hash : NOTHING);
  const tag = (i: number) => (i >= 0 && i < tokens.length ? TAG_IDS[tokens[i].tag] : NOTHING);
  const stem = stemOf(tokens[head]);
  const headKind = kindOf(tokens[head]);
  const countability = countabilityOf(nouns, stem);
  const previous = index > 0 ? slots[index - 1] : undefined;
  const next = slots.at(index + 1);

  let modifiers = 0;
  let modifierTags = 0;
  let selector = 0;
  for (let i = first; i < head; i++) {
    modifiers = combine(modifiers, word(i));
    modifierTags = combine(modifierTags, tag(i) + 1);
    if (isSuperlative(tokens[i])) selector = 1;
    else if (selector === 0 && SELECTING.has(tokens[i].lower)) selector = word(i);
  }
  const verbBefore = nearestVerb(tokens, before, -1);
  const verbAfter = nearestVerb(tokens, head + 1, 1);

  return {
    stem,
    headKind,
    headEnding: hashText(stemText(tokens[head].lower).slice(-3)),
    countability: countability ? combine(countability.counted, countability.plural >> 1) : NOTHING,
    usage: lookUp(nouns, stem),
    modifiers,
    modifierTags,
    selector,
    capitals: capitalsOf(tokens, first) + 4 * capitalsOf(tokens, head),
    opener: first < head ? word(first) : NOTHING,
    openerTag: first < head ? tag(first) : NOTHING,
    lastModifier: first < head ? word(head - 1) : NOTHING,
    before1: word(before),
    before2: word(before - 1),
    before3: word(before - 2),
    tagBefore1: tag(before),
    tagBefore2: tag(before - 1),
    tagBefore3: tag(before - 2),
    after1: word(head + 1),
    after2: word(head + 2),
    after3: word(head + 3),
    tagAfter1: tag(head + 1),
    tagAfter2: tag(head + 2),
    tagAfter3: tag(head + 3),
    verbBefore: word(verbBefore),
    verbAfter: word(verbAfter),
    tenses: combine(tag(verbBefore), tag(verbAfter)),
    previousHead: previous ? word(previous.head) : NOTHING,
    previousPhrase: previous ? outline(previous, before - previous.head) : NOTHING,
    nextHead: next ? word(next.head) : NOTHING,
    nextPhrase: next ? outline(next, next.before - head) : NOTHING,
    sentenceOpener: before >= 0 ? word(0) : NOTHING,
    sentenceEnd: combine(
      head < tokens.length - 1 ? word(tokens.length - 1) : NOTHING,
      Math.min((tokens.length - head + before) >> 3, 3),
    ),
    mention: describeMention(slot, stem, discourse),
  };
}

export type SlotFacts = ReturnType<typeof describeSlot>;

const isSuperlative = ({ tag }: Token): boolean => tag === 'JJS' || tag === 'RBS';

const COMMON = hashText('common noun');
const PROPER = hashText('proper noun');
const kindOf = ({ tag }: Token): number => (isCommonNoun(tag) ? COMMON : isProperNoun(tag) ? PROPER : TAG_IDS[tag]);

function capitalsOf(tokens: readonly Token[], index: number): number {
  const token = tokens[index];
  if (!isCapitalised(token)) return 0;
  if (token.text.length > 1 && token.text === token.text.toUpperCase()) return 2;
  // An opening capital would show that no determiner is written.
  return isOpening(tokens, index > 0 && tokens[index - 1].tag === 'PRP$' ? index - 1 : index) ? 0 : 1;
}

function nearestVerb(tokens: readonly Token[], from: number, direction: number): number {
  for (let i = from; i >= 0 && i < tokens.length && Math.abs(i - from) < VERB_REACH; i += direction) {
    if (isVerb(tokens[i].tag)) return i;
  }
  return NOTHING;
}

/** A neighbouring phrase's determiner, kind of head and distance. */
const outline = ({ determiner, tokens, head }: Slot, gap: number): number =>
  combine(combine(DETERMINER_IDS[determiner], TAG_IDS[tokens[head].tag]), Math.min(gap, 3));

/** Whether and how the head was mentioned before. A first mention says more, the more text has gone before it. */
function describeMention(slot: Slot, stem: number, discourse: Discourse): number {
  const mention = discourse.mentionOf(stem);
  if (!mention) return Math.min((discourse.sentence + 1) >> 1, 2);
  const earlier = mention.slot;
  const distance = Math.min(discourse.sentence - mention.sentence, 2);
  if (!mention.asHead) return combine(1, distance);
  const sameWords = lastModifierOf(earlier) === lastModifierOf(slot);
  const use = combine(DETERMINER_IDS[earlier.determiner] + 1, Number(isPlural(earlier.tokens[earlier.head])));
  return combine(combine(use, distance), Number(sameWords) + 2 * Number(slot.first === slot.head));
}

const lastModifierOf = ({ tokens, first, head }: Slot): number => (first < head ? tokens[head - 1].hash : NOTHING);
