import { memoised } from '../../caching';
import { withFinals } from '../letters';
import type { Entry, Lexicon } from '../lexicon/lexicon';
import { agreement, isPlural, uniform, type Tag } from '../lexicon/tag';

/** How much rarer, in log count, a variant is than the entry that it is made from. */
const [OTHER_SPELLING, WITH_PRONOUN] = [-4, -4];

const variant = ({ id, form, lemma, root, logCount }: Entry, tag: Tag, cost: number): Entry => ({
  id,
  form,
  lemma,
  root,
  tag,
  logCount: logCount + cost,
});

/** The entries that have one more ו or י inside them than the host has. */
function fuller(lexicon: Lexicon, host: string): Entry[] {
  const entries: Entry[] = [];
  for (let at = 1; at < host.length; at++) {
    for (const letter of 'וי') {
      // Before or after the same letter, the new one gives the same spelling.
      if (host[at - 1] === letter && at > 1) continue;
      for (const entry of lexicon.find(host.slice(0, at) + letter + host.slice(at)))
        entries.push(variant(entry, entry.tag, OTHER_SPELLING));
    }
  }
  return entries;
}

/** The third-person pronouns, as they follow a singular and a plural. */
const PRONOUNS = [
  ['3ms', 'ו', 'יו'],
  ['3fs', 'ה', 'יה'],
  ['3mp', 'ם', 'יהם'],
  ['3fp', 'ן', 'יהן'],
].flatMap(([code, ...endings]) => {
  const tagFor = memoised((tag: Tag) => uniform({ ...tag, construct: undefined, suffix: agreement(code) }));
  return endings.map((ending, plural) => ({ ending, plural: plural > 0, tagFor }));
});

const SHORTEST_STEM = 3;

/** The nouns and infinitives that make the host with a pronoun. The lexicon lists only the usual ones so. */
function withoutPronoun(lexicon: Lexicon, host: string): Entry[] {
  const entries: Entry[] = [];
  for (const { ending, plural, tagFor } of PRONOUNS) {
    if (!host.endsWith(ending) || host.length < ending.length + SHORTEST_STEM) continue;
    const stem = host.slice(0, -ending.length);
    for (const entry of lexicon.find(plural && !stem.endsWith('ות') ? stem + 'י' : withFinals(stem))) {
      const { tag, form } = entry;
      const takesPronoun = tag.pos === 'NOUN' ? tag.construct : tag.tense === 'infinitive' && !tag.suffix;
      if (takesPronoun && isPlural(tag) === plural && !form.endsWith('ה'))
        entries.push(variant(entry, tagFor(tag), WITH_PRONOUN));
    }
  }
  return entries;
}

/** What a host may be that the lexicon does not list. Each entry keeps the form that the lexicon has. */
export const variantsOf = (lexicon: Lexicon, host: string): Entry[] => [
  ...fuller(lexicon, host),
  ...(lexicon.find(host).some(({ tag }) => tag.suffix) ? [] : withoutPronoun(lexicon, host)),
];
