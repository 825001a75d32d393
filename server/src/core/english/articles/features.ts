import { combine } from '../../learning/hash';
import type { Features } from '../../learning/maxent';
import type { SlotFacts } from './context';

const both = combine;
const all = (a: number, b: number, c: number): number => combine(combine(a, b), c);

/** Whether the corpus had these features tells how familiar the phrase and its setting are. See {@link featuresOf}. */
export const Familiar = { phrase: 0, wordBefore: 1, wordAfter: 2, lastModifier: 3, twoBefore: 4, twoAfter: 5 } as const;

let reused: Features | undefined;

/**
 * The classifier's features, in buffers that the next call overwrites. The direct ones are mostly conjunctions of facts;
 * the hidden layer gets the facts alone.
 */
export function featuresOf(facts: SlotFacts): Features {
  const { stem, headKind, countability, modifiers, modifierTags, opener, lastModifier, mention } = facts;
  const { before1, before2, after1, after2, tagBefore1, tagBefore2, tagAfter1, tagAfter2 } = facts;
  const head = both(stem, headKind);
  const phrase = both(modifiers, head);
  const phraseTags = both(modifierTags, headKind);
  const initial = modifiers === 0 ? head : opener;
  const modified = Number(modifiers !== 0);
  const direct = [
    // In the order of `Familiar`. The first two are among the paper's eleven.
    phrase,
    both(before1, head),
    both(head, after1),
    both(lastModifier, head),
    both(before2, before1),
    both(after1, after2),
    // The rest of the paper's eleven.
    head,
    phraseTags,
    both(after1, tagAfter1),
    initial,
    facts.openerTag,
    both(before1, tagBefore1),
    headKind,
    countability,
    both(before2, tagBefore2),
    // Words across the phrase's edges.
    both(before1, phrase),
    both(phrase, after1),
    all(before1, head, after1),
    all(before1, phrase, after1),
    all(before2, before1, initial),
    all(head, after1, after2),
    both(before1, opener),
    all(before1, opener, after1),
    both(opener, countability),
    both(opener, after1),
    all(facts.before3, before2, before1),
    all(facts.verbBefore, tagBefore1, head),
    all(head, after1, facts.nextHead),
    all(facts.previousHead, before1, head),
    both(head, facts.verbAfter),
    all(before2, before1, phrase),
    // Tags across them.
    all(tagBefore1, phraseTags, tagAfter1),
    all(before1, phraseTags, after1),
    all(both(before2, before1), countability, modified),
    all(tagBefore1, head, modified),
    all(head, tagAfter1, tagAfter2),
    all(head, modifierTags, facts.capitals),
    // The discourse and the neighbouring phrases.
    both(mention, head),
    all(mention, countability, headKind),
    all(before1, facts.previousPhrase, headKind),
    all(after1, facts.nextPhrase, head),
  ];
  const hidden = Object.values(facts);
  reused ??= { direct: new Int32Array(direct.length), hidden: new Int32Array(hidden.length) };
  numbered(direct, reused.direct);
  numbered(hidden, reused.hidden);
  return reused;
}

/** Keeps equal values of different features apart. */
export function numbered(values: readonly number[], features: Int32Array = new Int32Array(values.length)): Int32Array {
  for (let i = 0; i < values.length; i++) features[i] = combine(i + 1, values[i]);
  return features;
}
