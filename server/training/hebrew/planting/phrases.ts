import { lazy } from '../../../src/core/caching';
import { isDefinite, type Parse } from '../../../src/core/hebrew/analysis/parse';
import { swallowsArticle } from '../../../src/core/hebrew/analysis/prefixes';
import { inflected, withArticle, withoutArticle } from '../../../src/core/hebrew/checks/inflection';
import { complementAt, MARKERS, remarked } from '../../../src/core/hebrew/checks/complements';
import * as is from '../../../src/core/hebrew/checks/sentence';
import { agrees } from '../../../src/core/hebrew/lexicon/tag';
import { listedGovernment } from '../usage';
import { isPlainNoun, isThis, nounOf, single, type Bed, type Planter } from './bed';

export const adjectiveArticle: Planter = (bed, at) => {
  const noun = nounOf(bed, at, (parse) => is.isAdjective(parse) || isThis(parse));
  const { best } = bed.words[at];
  if (
    !noun ||
    swallowsArticle(noun.prefix.preposition) ||
    is.hasArticle(noun) !== is.hasArticle(best) ||
    noun.tag.suffix
  )
    return [];
  if (!is.hasArticle(best)) return single(at, [withArticle(best)]);
  // Without a verb, "the house big" is a correct sentence.
  const hasVerb = bed.words.some((word) => is.isFinite(word.best));
  return [...single(at - 1, [withoutArticle(noun)]), ...single(at, hasVerb ? [withoutArticle(best)] : [])];
};

export const possessedArticle: Planter = ({ words }, at) => {
  const { best } = words[at];
  const possessed =
    isPlainNoun(best) && best.prefix.letters.endsWith('ה') && is.holdsAt(words, at + 1, is.isPossessive);
  return single(at, possessed ? [withoutArticle(best)] : []);
};

export const writtenArticle: Planter = ({ words }, at) => {
  const { prefix, host, tag, entry } = words[at].best;
  const isDefiniteNoun =
    entry &&
    tag.pos === 'NOUN' &&
    (swallowsArticle(prefix.preposition) ? prefix.article === 'definite' : tag.suffix && !prefix.letters);
  return single(at, isDefiniteNoun ? [`${prefix.letters}ה${host}`] : []);
};

export const missingMarker: Planter = ({ words }, at) =>
  single(
    at,
    words[at].text === 'את' &&
      words[at].best.tag.pos === 'ADP' &&
      words.slice(0, at).some(({ best }) => is.isVerb(best))
      ? ['']
      : [],
  );

export const surplusMarker: Planter = ({ words, complements }, at) => {
  const [verb, { best, text }] = [is.bestAt(words, at - 1), words[at]];
  const transitive = verb && is.isVerb(verb) && (complements.get(verb.lemma)?.of('את') ?? 0) > 0.3;
  if (transitive && isPlainNoun(best) && !best.prefix.letters && !isDefinite(best)) return single(at, [`את ${text}`]);
  return single(at, verb?.host === 'את' && isPlainNoun(best) && is.hasArticle(best) ? [withoutArticle(best)] : []);
};

function constructPair({ words }: Bed, at: number): [Parse, Parse] | undefined {
  const [{ best }, second] = [words[at], is.bestAt(words, at + 1)];
  return is.isNoun(best) && best.entry && best.tag.construct && second && isPlainNoun(second) && is.continues(second)
    ? [best, second]
    : undefined;
}

export const constructArticle: Planter = (bed, at) => {
  const [head, second] = constructPair(bed, at) ?? [];
  if (!head || !second || !is.hasArticle(second) || swallowsArticle(head.prefix.preposition)) return [];
  const first = { at, text: withArticle(head) };
  return [[first, { at: at + 1, text: withoutArticle(second) }], [first]];
};

export const constructForm: Planter = (bed, at) => {
  const { best } = bed.words[at];
  const described = isPlainNoun(best) && !isDefinite(best) && is.holdsAt(bed.words, at + 1, is.isAdjective);
  if (!constructPair(bed, at) && !described) return [];
  return single(
    at,
    inflected(
      bed,
      best,
      (tag) => tag.construct !== best.tag.construct && !tag.suffix && tag.number === best.tag.number,
    ),
  );
};

const GOVERNED_SHARE = 0.6;
const FOREIGN_SHARE = 0.02;

export const preposition: Planter = (bed, at) => {
  const verb = is.bestAt(bed.words, at - 1);
  const shares = verb && is.isVerb(verb) ? bed.complements.get(verb.lemma) : undefined;
  const complement = complementAt(bed.words, at);
  if (!shares || !complement || shares.of(complement.marker) < GOVERNED_SHARE) return [];
  const isSynonym = (marker: string) => [marker, complement.marker].every((one) => one === 'ל' || one === 'אל');
  // "For" and "of" are taken over only where English could have them.
  const isTempting = (marker: string) => ({ בשביל: 'ל', של: 'מ' })[marker]?.includes(complement.marker) ?? true;
  return MARKERS.filter(
    (marker) => shares.of(marker) < FOREIGN_SHARE && !isSynonym(marker) && isTempting(marker),
  ).flatMap((marker) => remarked(bed, complement, marker).slice(0, 1));
};

const listedFrames = lazy(() => new Map(listedGovernment()));

/** The commonest slip: את for a verb's preposition, or ל for its direct object. */
export const directObject: Planter = (bed, at) => {
  const verb = is.bestAt(bed.words, at - 1);
  const markers = verb && is.isVerb(verb) ? listedFrames().get(verb.lemma)?.markers : undefined;
  const complement = complementAt(bed.words, at);
  if (!markers || complement?.marker !== markers[0]) return [];
  const marker = markers[0] === 'את' ? 'ל' : 'את';
  return markers.includes(marker) ? [] : remarked(bed, complement, marker).slice(0, 1);
};

export const separatePronoun: Planter = (bed, at) => {
  const { tag, lemma, prefix } = bed.words[at].best;
  if (tag.pos !== 'ADP' || !tag.suffix || lemma.length < 2 || prefix.letters) return [];
  const pronouns = bed.parser
    .known('הוא')
    .slice(0, 1)
    .flatMap((he) => inflected(bed, he, (other) => agrees(other, tag.suffix ?? {})));
  return single(
    at,
    pronouns.map((pronoun) => `${lemma} ${pronoun}`),
  );
};
